#include "app/charts/study_charts.h"

#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/planner/words.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

using WorthBar = Bar (*)(const std::string& biome, const planner::BiomeWorth& worth);

ChartSpec worthChart(const StudiedProject& now, const StudiedProject* before, const QString& title,
                     const QString& valueTitle, int decimals, WorthBar barOf) {
    if (planner::everyBasketIsEmpty(now.project)) {
        return DiagramSpec{{title, "Every basket is empty, so there is nothing to plan"}};
    }
    const planner::Request& terms = now.study.terms;
    BarChartSpec spec{
        .heading = {title,
                    qt(fmt::format("{}; {}, {} loss{}{}", planner::casesInWords(now.project, now.study),
                                   counted(terms.buildings, "building") +
                                       (terms.workers ? ", " + counted(*terms.workers, "worker") : ""),
                                   planner::percentText(terms.loss),
                                   terms.conditions == economy::Conditions() && !terms.realHaul
                                       ? ""
                                       : ", " + planner::conditionsText(terms),
                                   now.study.assumed ? "; rests on assumed values" : ""))},
        .valueTitle = valueTitle,
        .decimals = decimals,
        .series = {{}},
        .missingText = "no plan"};
    const std::vector<village::Biome>& biomes = now.project.village().biomes;
    for (std::size_t index = 0; index < biomes.size(); ++index) {
        const village::Biome& biome = biomes[index];
        const planner::BiomeWorth worth = now.study.worthOf(index);
        Bar bar =
            worth.cases > 0 ? barOf(biome.shortName, worth) : Bar{std::nullopt, "No basket is possible"};
        const auto old =
            before != nullptr ? indexOfId(before->project.village().biomes, biome.id, "biome") : fail({});
        if (const auto was = old ? before->study.worthOf(*old) : planner::BiomeWorth();
            was.cases > 0 && bar.value) {
            if (const double value = *barOf("", was).value;
                fixedNumber(value, decimals) != fixedNumber(*bar.value, decimals)) {
                bar.before = value;
                bar.tip += qt("\nBefore: " + fixedNumber(value, decimals) + '%');
            }
        }
        spec.categories.push_back({qt(biome.shortName), std::nullopt, qt(biome.color)});
        spec.series.front().bars.push_back(std::move(bar));
    }
    return spec;
}

ChartSpec heldChart(const StudiedProject& now, const StudiedProject* before) {
    return worthChart(now, before, "How often each biome is in the best plan", "% of best plans", 0,
                      [](const std::string& biome, const planner::BiomeWorth& worth) {
                          return Bar{100.0 * worth.held / worth.cases,
                                     qt(fmt::format("{} is in {} of {}", biome, worth.held,
                                                    counted(worth.cases, "best plan")))};
                      });
}

ChartSpec lostChart(const StudiedProject& now, const StudiedProject* before) {
    return worthChart(now, before, "How much is lost without it", "% of baskets lost: mean, least and most",
                      1, [](const std::string& biome, const planner::BiomeWorth& worth) {
                          return Bar{100 * worth.meanLost,
                                     qt(fmt::format("Without {}: {} fewer baskets on average, from {} to {}",
                                                    biome, planner::percentText(worth.meanLost),
                                                    planner::percentText(worth.leastLost),
                                                    planner::percentText(worth.mostLost))),
                                     NumberRange{100 * worth.leastLost, 100 * worth.mostLost}};
                      });
}

} // namespace

std::span<const StudyChartInfo> studyChartInfos() {
    static constexpr StudyChartInfo charts[] = {{"realm-held", heldChart}, {"realm-lost", lostChart}};
    return charts;
}

} // namespace lw::app
