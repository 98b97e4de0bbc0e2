#include "app/charts/achievable_chart.h"

#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/economy/achievable.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

Bar achievableBar(const village::Biome& biome, economy::Achievable output, std::optional<double> tableRate,
                  double scale, const ChartSubject& subject) {
    if (output.mapsWithSite == 0) {
        return {std::nullopt, qt(fmt::format("{}: no site on any of {} maps", biome.shortName, output.maps))};
    }
    for (double* value : {&output.p5, &output.median, &output.p95}) {
        *value *= scale;
    }
    const int decimals = subject.decimals(1);
    return {
        output.median,
        qt(fmt::format("{}: {} {} on the median map; the table says {}\n5th to 95th percentile: {} "
                       "to {}\n{} of {} maps have no site",
                       biome.shortName, fixedNumber(output.median, decimals), subject.conditions.per(),
                       fixedNumber(tableRate.value_or(0), decimals), fixedNumber(output.p5, decimals),
                       fixedNumber(output.p95, decimals), output.maps - output.mapsWithSite, output.maps)),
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
                // A site changes all of a building's outputs alike, so the product's rate gives the others'.
                const double product =
                    economy::rateOf(rules, *building, &rules.biomes[biome], subject.conditions)
                        .output.perHour;
                bars[biome] =
                    achievableBar(rules.biomes[biome], outputs[biome], bars[biome].value,
                                  product > 0 ? bars[biome].value.value_or(0) / product : 0, subject);
            }
        }
    }
    return spec;
}

} // namespace lw::app
