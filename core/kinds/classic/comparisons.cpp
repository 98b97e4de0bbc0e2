#include "core/kinds/classic/comparisons.h"

#include "core/kinds/classic/city_spots.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

void addYields(Comparison& comparison, std::string category, Yield yield) {
    comparison.categories.push_back(std::move(category));
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        comparison.series[i].values.push_back(yield.*outputs[i].amount);
    }
}

std::vector<Comparison::Series> outputSeries() {
    std::vector<Comparison::Series> series;
    series.reserve(outputs.size());
    for (const Output& output : outputs) {
        series.push_back({output.name, output.color});
    }
    return series;
}

Comparison startScores(const World& world) {
    Comparison chart{"classic-starts",  "Start scores", "This map has no starts", "Site score", {},
                     {{"", {0xC2553A}}}};
    std::vector<double>& scores = chart.series.front().values;
    double sum = 0;
    for (const Tile start : world.starts) {
        scores.push_back(spotScore(world, start));
        sum += scores.back();
        chart.categories.push_back(fmt::format("Start {}", scores.size()));
    }
    if (!scores.empty()) {
        const auto [worst, best] = std::ranges::minmax(scores);
        chart.note =
            fmt::format("Seed {}: best {}, worst {}, spread {}", world.seed, best, worst, best - worst);
        chart.mean = sum / static_cast<double>(scores.size());
    }
    return chart;
}

Comparison startYields(const Harvest& harvest, const World& world) {
    Comparison chart{"classic-start-yields",
                     "Start yields",
                     world.starts.empty() ? "This map has no starts"
                                          : fmt::format("Seed {}. {}", world.seed, harvest.description()),
                     "Yield of its 21 tiles",
                     {},
                     outputSeries()};
    for (const Tile start : world.starts) {
        addYields(chart, fmt::format("Start {}", chart.categories.size() + 1), harvest.around(world, start));
    }
    return chart;
}

} // namespace

std::vector<Comparison> worldComparisons(const Harvest& harvest, const World& world) {
    const Rules& rules = harvest.rules();
    Comparison terrains{"classic-terrain", "Terrain yields", harvest.description(), "Yield of a tile", {},
                        outputSeries()};
    Comparison specials{"classic-specials",
                        "Base against special",
                        harvest.description(),
                        "Food + shields + trade",
                        {},
                        {{"Base", {0x8794A3}}, {"Special", {0xD9822B}}}};
    for (const Terrain terrain : allTerrains) {
        const Yield plain = yieldOf(rules, harvest.stateOf(terrain, false));
        const Yield special = yieldOf(rules, harvest.stateOf(terrain, true));
        const TerrainRules& own = rules.terrains[terrain];
        addYields(terrains, own.plain.name, plain);
        specials.categories.push_back(own.plain.name);
        specials.series[0].values.push_back(plain.total());
        specials.series[0].details.push_back(yieldText(plain));
        specials.series[1].values.push_back(special.total());
        specials.series[1].details.push_back(own.special.name + ": " + yieldText(special));
    }
    return {startScores(world), startYields(harvest, world), terrains, specials};
}

} // namespace lw::classic
