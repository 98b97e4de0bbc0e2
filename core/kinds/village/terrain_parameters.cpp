#include "core/kinds/village/terrain_parameters.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <utility>

namespace lw::village {
namespace {

constexpr Millionths sliderStep{1000};
/// More ticks than this would run together.
constexpr std::size_t maxTicks = 24;

struct TerrainSlider {
    Terrain terrain;
    double max;
    const char* help;
};

constexpr std::array<TerrainSlider, tunedTerrains.size()> terrainSliders{{
    {Terrain::Meadow, 0.7, "Lowers the noise threshold above which a tile is meadow."},
    {Terrain::Trees, 0.7, "Deepens the woodland band round the edge, and lowers the threshold everywhere."},
    {Terrain::Water, 0.25, "Sets the pond's radius or, above the cut-off, the river's width."},
    {Terrain::Stone, 0.2, "Sets the number of stone clumps, besides the starter outcrop."},
    {Terrain::Iron, 0.08, "Sets the number of iron clumps."},
    {Terrain::Pitch, 0.08, "Sets the number of pitch clumps."},
}};

std::string consequenceOf(const Blueprint& blueprint, Terrain terrain) {
    switch (terrain) {
    case Terrain::Meadow:
        if (blueprint.meadowThreshold.count < 0 || blueprint.meadowThreshold.count >= Millionths::one) {
            return blueprint.meadowThreshold.count < 0 ? "everywhere" : "none";
        }
        return "noise above " + shortNumber(blueprint.meadowThreshold.toDouble());
    case Terrain::Trees:
        return fmt::format("band {} tiles deep", fixedNumber(blueprint.bandDepth.toDouble(), 1));
    case Terrain::Water:
        return blueprint.river ? fmt::format("river, {} tiles wide",
                                             shortNumber(2 * blueprint.riverHalfWidth.toDouble(), 1))
                               : fmt::format("pond, radius {}", blueprint.pondRadius);
    default:
        return blueprint.clumps[terrain] == 0 ? "no clumps" : counted(blueprint.clumps[terrain], "clump");
    }
}

/// Changes exactly where a clump, a pond size or the river appears.
int discreteOutcome(const Blueprint& blueprint, Terrain terrain) {
    if (terrain == Terrain::Water) {
        return blueprint.river ? 0 : blueprint.pondRadius;
    }
    return blueprint.clumps[terrain];
}

std::vector<double> ticksOf(const GeneratorConstants& constants, const TerrainSlider& slider) {
    std::vector<double> ticks;
    TerrainValues values;
    Millionths& value = values[slider.terrain];
    int previous = discreteOutcome(blueprintFor(constants, values), slider.terrain);
    for (value = sliderStep; value <= Millionths::from(slider.max); value = value + sliderStep) {
        const int outcome = discreteOutcome(blueprintFor(constants, values), slider.terrain);
        if (std::exchange(previous, outcome) != outcome) {
            ticks.push_back(value.toDouble());
        }
    }
    return ticks.size() <= maxTicks ? ticks : std::vector<double>();
}

} // namespace

std::vector<Parameter> terrainParameters(const GeneratorConstants& constants, const Biome& biome) {
    const Blueprint blueprint = blueprintFor(constants, biome.terrain);
    std::vector<Parameter> parameters;
    parameters.reserve(terrainSliders.size());
    for (const TerrainSlider& slider : terrainSliders) {
        parameters.push_back({.path = terrainValuePath(biome, slider.terrain),
                              .name = classOf(slider.terrain).name,
                              .help = slider.help,
                              .allowed = terrainValueRange,
                              .slider = {0, slider.max},
                              .step = sliderStep.toDouble(),
                              .ticks = ticksOf(constants, slider),
                              .consequence = consequenceOf(blueprint, slider.terrain),
                              .color = classOf(slider.terrain).color});
    }
    return parameters;
}

} // namespace lw::village
