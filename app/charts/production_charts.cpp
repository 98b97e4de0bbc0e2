#include "app/charts/production_charts.h"

#include "app/charts/achievable_chart.h"
#include "app/charts/balance_charts.h"
#include "app/charts/series_words.h"
#include "app/charts/worth_charts.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

Bar rateBar(const village::Rules& rules, const village::Biome& biome, const ChartSubject& subject,
            bool withFactors) {
    const village::Building& building = *subject.maker(rules, &biome);
    const economy::Conditions& conditions = subject.conditions;
    const economy::Rate rate = economy::rateOfGood(rules, building, subject.good, &biome, conditions);
    Bar bar;
    if (rate.buildable()) {
        bar.value = conditions.shown(rate.output.perHour);
        bar.tip = qt(fmt::format("{}: {} {} {}, ×{} of neutral", biome.shortName,
                                 conditions.shownText(rate.output.perHour), rules.goods[subject.good].name,
                                 conditions.per(), shortNumber(biome.productivity[subject.good])));
        bar.tip += subject.makers(rules).size() > 1 ? qt(", from " + building.name) : "";
        bar.tip += withFactors ? "\n= " + factorsText(rate, conditions) : "";
    } else {
        bar.tip = qt(fmt::format("{}: {}; {}", biome.shortName, unbuildableText, *rate.refusal));
    }
    if (const auto before = rateBefore(rules, biome, subject);
        before && before->output.perHour != rate.output.perHour) {
        bar.before = conditions.shown(before->output.perHour);
        bar.tip += qt("\nBefore: " + conditions.shownText(before->output.perHour));
    }
    return bar;
}

} // namespace

std::vector<const village::Building*> ChartSubject::makers(const village::Rules& rules) const {
    std::vector<const village::Building*> found;
    for (const village::Building& candidate : rules.buildings) {
        if (building != nullptr ? &candidate == building : candidate.makes(good)) {
            found.push_back(&candidate);
        }
    }
    return found;
}

std::string ChartSubject::makersName(const village::Rules& rules) const {
    std::vector<std::string> names;
    std::ranges::transform(makers(rules), std::back_inserter(names), &village::Building::name);
    return (names.size() > 1 ? "Best of " : "") + listInWords(names);
}

bool ChartSubject::restsOnAssumedRate(const village::Rules& rules) const {
    return std::ranges::any_of(makers(rules), &village::Building::rateAssumed);
}

ChartSpec goodAcrossBiomesChart(const village::Rules& rules, const ChartSubject& subject) {
    const village::Good& good = rules.goods[subject.good];
    BarChartSpec spec{.heading = {qt(good.name + " across biomes"), unmadeMessage},
                      .valueTitle = qt(good.name + ' ' + subject.conditions.per()),
                      .decimals = subject.decimals(1),
                      .series = {{}},
                      .missingText = "not made"};
    if (!rules.hasGoods()) {
        spec.heading = {"No goods yet", "Add some in the Balance view"};
        spec.valueTitle.clear();
    }
    const village::Building* building = subject.maker(rules, nullptr);
    std::optional<double> neutral;
    if (building != nullptr) {
        neutral = subject.conditions.shown(
            economy::rateOfGood(rules, *building, subject.good, nullptr, subject.conditions).output.perHour);
        spec.heading.subtitle =
            qt(fmt::format("{}, {}{}", subject.makersName(rules), describe(subject.conditions),
                           subject.restsOnAssumedRate(rules) ? "; base rate assumed" : ""));
        spec.referenceName = qt("Neutral " + fixedNumber(*neutral, spec.decimals));
        spec.missingText = unbuildableText;
    }
    for (std::size_t index = 0; index < rules.biomes.size(); ++index) {
        const village::Biome& biome = rules.biomes[index];
        const bool emphasised = subject.biomes.size() < rules.biomes.size() &&
                                std::ranges::find(subject.biomes, index) != subject.biomes.end();
        spec.categories.push_back({qt(biome.shortName), neutral, qt(biome.color), emphasised});
        spec.series.front().bars.push_back(building != nullptr ? rateBar(rules, biome, subject, true)
                                                               : Bar{});
    }
    return spec;
}

ChartSpec allGoodsChart(const village::Rules& rules, const ChartSubject& subject) {
    BarChartSpec spec{.heading = {"All goods", qt("One building each, " + describe(subject.conditions))},
                      .orientation = Qt::Vertical,
                      .valueTitle = qt("Units " + subject.conditions.per()),
                      .decimals = subject.decimals(0),
                      .referenceName = "Neutral",
                      .missingText = unbuildableText};
    for (const std::size_t biome : subject.biomes) {
        spec.series.push_back({qt(rules.biomes[biome].shortName), qt(rules.biomes[biome].color), {}});
    }
    bool anyAssumed = false;
    ChartSubject each = subject;
    each.building = nullptr;
    for (each.good = 0; each.good < rules.goods.size(); ++each.good) {
        const village::Building* building = each.maker(rules, nullptr);
        if (building == nullptr) {
            continue;
        }
        const bool assumed = each.restsOnAssumedRate(rules);
        anyAssumed |= assumed;
        spec.categories.push_back({qt(rules.goods[each.good].name + (assumed ? "*" : "")),
                                   subject.conditions.shown(economy::rateOfGood(rules, *building, each.good,
                                                                                nullptr, subject.conditions)
                                                                .output.perHour)});
        for (std::size_t i = 0; i < subject.biomes.size(); ++i) {
            spec.series[i].bars.push_back(rateBar(rules, rules.biomes[subject.biomes[i]], each, false));
        }
    }
    spec.heading.subtitle += anyAssumed ? "; * base rate assumed" : "";
    return spec;
}

std::optional<village::GoodIndex> goodUnder(const village::Rules& other, const village::Rules& rules,
                                            const ChartSubject& subject) {
    const village::Good* good = findById(other.goods, rules.goods[subject.good].id);
    return good != nullptr ? std::optional<village::GoodIndex>(good - other.goods.data()) : std::nullopt;
}

const village::Building* makerUnder(const village::Rules& other, const village::Biome* biome,
                                    const village::Rules& rules, const ChartSubject& subject) {
    const auto good = goodUnder(other, rules, subject);
    if (!good) {
        return nullptr;
    }
    if (subject.building == nullptr) {
        return economy::makerIn(other, *good, biome, subject.conditions);
    }
    const village::Building* same = findById(other.buildings, subject.building->id);
    return same != nullptr && same->makes(*good) ? same : nullptr;
}

std::optional<economy::Rate> rateBefore(const village::Rules& rules, const village::Biome& biome,
                                        const ChartSubject& subject) {
    const village::Biome* oldBiome =
        subject.baseline != nullptr ? findById(subject.baseline->biomes, biome.id) : nullptr;
    const village::Building* oldBuilding =
        oldBiome != nullptr ? makerUnder(*subject.baseline, oldBiome, rules, subject) : nullptr;
    if (oldBuilding == nullptr) {
        return std::nullopt;
    }
    return economy::rateOfGood(*subject.baseline, *oldBuilding, *goodUnder(*subject.baseline, rules, subject),
                               oldBiome, subject.conditions);
}

std::span<const ChartInfo> chartInfos() {
    using enum ChartInfo::Biomes;
    static constexpr ChartInfo charts[] = {
        {"strength", "Strength", strengthChart, false, All, true, true},
        {"production", "Across biomes", goodAcrossBiomesChart, true, All},
        {"achievable", "Achievable", achievableChart, true, All, true},
        {"goods", "All goods", allGoodsChart, false, Chosen},
        {"radar", "Biome profile", radarChart, false, Chosen},
        {"spread", "Spread", spreadChart, false, All},
        {"haul", "Haul distance", haulChart, true, Chosen},
        {"factors", "Factors", factorsChart, true, One},
        {"chain", "Chain", chainChart, true, One},
        {"prices", "Fair prices", pricesChart, false, All, true, true},
        {"payback", "Payback", paybackChart, false, All, true, true},
        {"scores", "Scores", scoresChart, false, All},
    };
    return charts;
}

village::GoodIndex mostTellingGood(const village::Rules& rules) {
    village::GoodIndex good = 0;
    std::pair<bool, double> best{false, 0};
    for (const village::Building& building : rules.buildings) {
        if (const auto extremes = economy::rateExtremes(rules, building)) {
            const std::pair score{!building.rateAssumed, extremes->best.perHour - extremes->worst.perHour};
            if (score > best) {
                best = score;
                good = *building.product();
            }
        }
    }
    return good;
}

QString factorsText(const economy::Rate& rate, const economy::Conditions& conditions) {
    std::string text = conditions.shownText(rate.basePerHour) + " base";
    for (const economy::Factor& factor : rate.factors) {
        if (factor.value != 1) {
            text += fmt::format(" × {} {}", shortNumber(factor.value), factor.name);
        }
    }
    return qt(text);
}

} // namespace lw::app
