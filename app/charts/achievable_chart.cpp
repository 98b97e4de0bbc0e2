#include "app/charts/achievable_chart.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/economy/achievable.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

Bar achievableBar(const village::Biome& biome, const economy::Achievable& output,
                  std::optional<double> tableRate) {
    if (output.mapsWithSite == 0) {
        return {std::nullopt, qt(fmt::format("{}: no site on any of {} maps", biome.shortName, output.maps))};
    }
    return {output.median,
            qt(fmt::format("{}: {} an hour on the median map; the table says {}\n5th to 95th percentile: {} "
                           "to {}\n{} of {} maps have no site",
                           biome.shortName, fixedNumber(output.median, 1),
                           fixedNumber(tableRate.value_or(0), 1), fixedNumber(output.p5, 1),
                           fixedNumber(output.p95, 1), output.maps - output.mapsWithSite, output.maps)),
            NumberRange{output.p5, output.p95}};
}

} // namespace

ChartSpec achievableChart(const village::Rules& rules, const ChartSubject& subject) {
    auto spec = std::get<BarChartSpec>(goodAcrossBiomesChart(rules, subject));
    if (subject.makers(rules).empty()) {
        return spec;
    }
    spec.heading = {qt(rules.goods[subject.good].name + " on the best site"),
                    qt(fmt::format("{}: the median of {} maps, with the 5th to 95th percentile{}",
                                   subject.makersName(rules), economy::defaultAchievableSeeds,
                                   subject.restsOnAssumedRate(rules) ? "; base rate assumed" : ""))};
    spec.referenceName += qt(" at haul " + shortNumber(subject.conditions.haul));
    spec.missingText = "no site";
    std::vector<Bar>& bars = spec.series.front().bars;
    for (const village::Building* building : subject.makers(rules)) {
        const auto outputs = economy::achievableOutputs(rules, *building, subject.conditions,
                                                        economy::defaultAchievableSeeds, subject.stop);
        for (std::size_t biome = 0; biome < outputs.size(); ++biome) {
            if (subject.maker(rules, &rules.biomes[biome]) == building) {
                bars[biome] = achievableBar(rules.biomes[biome], outputs[biome], bars[biome].value);
            }
        }
    }
    return spec;
}

} // namespace lw::app
