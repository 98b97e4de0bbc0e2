#pragma once

#include "app/charts/chart_spec.h"
#include "core/economy/score.h"

#include <span>
#include <stop_token>

namespace lw {
class Project;
}

namespace lw::app {

constexpr const char* unmadeMessage = "No building makes this good: make it the output of one in Buildings";

/// What a chart is about. Each chart uses the parts that it needs.
struct ChartSubject {
    village::GoodIndex good = 0;
    /// Positions in the rules' biomes.
    std::vector<std::size_t> biomes;
    economy::Conditions conditions;
    /// The rules to show as "before", if any.
    const village::Rules* baseline = nullptr;
    /// Which of the good's makers is meant; if null, the best in each biome.
    const village::Building* building = nullptr;
    /// Cuts short a chart that generates maps.
    std::stop_token stop;
    /// For a chart that takes the planner: the projects that the rules and the baseline are of.
    const Project* project = nullptr;
    const Project* baselineProject = nullptr;

    /// A null biome is neutral ground.
    const village::Building* maker(const village::Rules& rules, const village::Biome* biome) const {
        return building != nullptr ? building : economy::makerIn(rules, good, biome, conditions);
    }
    /// Every building that maker() may give.
    std::vector<const village::Building*> makers(const village::Rules& rules) const;
    /// "Iron Mine", or "Best of Iron Mine and Deep Mine".
    std::string makersName(const village::Rules& rules) const;
    bool restsOnAssumedRate(const village::Rules& rules) const;
    /// For amounts that would have `hourly` decimals if shown by the hour.
    int decimals(int hourly) const { return hourly + periodInfo(conditions.period).moreDecimals; }
};

/// One good in every biome, against neutral; the subject's biomes are emphasised.
ChartSpec goodAcrossBiomesChart(const village::Rules& rules, const ChartSubject& subject);

/// Every good that is made, in the subject's biomes, each against its neutral rate.
ChartSpec allGoodsChart(const village::Rules& rules, const ChartSubject& subject);

/// The subject's good under other rules, found by id.
std::optional<village::GoodIndex> goodUnder(const village::Rules& other, const village::Rules& rules,
                                            const ChartSubject& subject);

/// The subject's maker under other rules, found by id. Null if they have none.
const village::Building* makerUnder(const village::Rules& other, const village::Biome* biome,
                                    const village::Rules& rules, const ChartSubject& subject);

/// The maker's rate in the subject's baseline, in the biome that has the same id.
std::optional<economy::Rate> rateBefore(const village::Rules& rules, const village::Biome& biome,
                                        const ChartSubject& subject);

struct ChartInfo {
    /// How many of the subject's biomes a chart is about.
    enum class Biomes { All, One, Chosen };

    std::string_view id;
    const char* name;
    ChartSpec (*build)(const village::Rules& rules, const ChartSubject& subject);
    bool usesGood;
    Biomes biomes;
    /// Too slow to build while the window waits.
    bool generatesMaps = false;
    /// It needs the subject's project, and takes its haul, meadow and boosts from the planner.
    bool takesPlanner = false;
};

std::span<const ChartInfo> chartInfos();

/// The good that a first look shows: the one whose rate differs most between biomes, preferring a rate
/// that isn't assumed.
village::GoodIndex mostTellingGood(const village::Rules& rules);

/// A rate as the product of its factors, such as "77.1 base × 0.979 haul × 1.9 biome".
QString factorsText(const economy::Rate& rate, const economy::Conditions& conditions = {});

} // namespace lw::app
