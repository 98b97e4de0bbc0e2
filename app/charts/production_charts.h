#pragma once

#include "app/charts/chart_spec.h"
#include "core/economy/production.h"

#include <span>
#include <stop_token>

namespace lw::app {

/// What a chart is about. Each chart uses the parts that it needs.
struct ChartSubject {
    village::GoodIndex good = 0;
    /// Positions in the rules' biomes.
    std::vector<std::size_t> biomes;
    economy::Conditions conditions;
    /// The rules to show as "before", if any.
    const village::Rules* baseline = nullptr;
    /// Which of the good's makers is meant; the first if null.
    const village::Building* building = nullptr;
    /// Cuts short a chart that generates maps.
    std::stop_token stop;

    const village::Building* maker(const village::Rules& rules) const {
        return building != nullptr ? building : economy::makerOf(rules, good);
    }
};

/// One good in every biome, against neutral; the subject's biomes are emphasised.
ChartSpec goodAcrossBiomesChart(const village::Rules& rules, const ChartSubject& subject);

/// Every good that is made, in the subject's biomes, each against its neutral rate.
ChartSpec allGoodsChart(const village::Rules& rules, const ChartSubject& subject);

/// The rate of the building and in the biome that have the same ids in the subject's baseline.
std::optional<economy::Rate> rateBefore(const village::Building& building, const village::Biome& biome,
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
};

std::span<const ChartInfo> chartInfos();

/// The good that a first look shows: the one whose rate differs most between biomes, preferring a rate
/// that isn't assumed.
village::GoodIndex mostTellingGood(const village::Rules& rules);

/// A rate as the product of its factors, such as "77.1 base × 0.979 haul × 1.9 biome".
QString factorsText(const economy::Rate& rate);

} // namespace lw::app
