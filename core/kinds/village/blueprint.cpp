#include "core/kinds/village/blueprint.h"

namespace lw::village {
namespace {

int clumpCount(const GeneratorConstants& constants, Terrain deposit, Millionths share) {
    if (share.count == 0) {
        return 0;
    }
    const int radius = constants.clumpRadius(deposit);
    const std::int64_t count = roundedQuotient(share.count * constants.grid().area(),
                                               constants.clumpAreaFactor.count * radius * radius);
    return std::max(1, static_cast<int>(count));
}

} // namespace

ClassSet Blueprint::possibleTerrains() const {
    // The clearing, the pond or river, and the starters are on every map.
    ClassSet possible;
    for (const Terrain terrain : {Terrain::Grass, Terrain::Water, Terrain::Trees, Terrain::Stone}) {
        possible.add(indexOf(terrain));
    }
    if (meadowThreshold < Millionths::whole(1)) {
        possible.add(indexOf(Terrain::Meadow));
    }
    for (const Terrain deposit : deposits) {
        if (clumps[deposit] > 0) {
            possible.add(indexOf(deposit));
        }
    }
    return possible;
}

Blueprint blueprintFor(const GeneratorConstants& constants, const TerrainValues& values) {
    const Millionths trees = values[Terrain::Trees];
    const Millionths water = values[Terrain::Water];
    const auto pondGrowth = roundedQuotient((water * constants.pondSlope).count, Millionths::one);
    Blueprint blueprint{
        .meadowThreshold = Millionths::whole(1) - values[Terrain::Meadow] * constants.meadowSlope,
        .edgeThreshold = constants.edgeThreshold - trees * constants.treesSlope,
        .innerThreshold = constants.innerThreshold - trees * constants.treesSlope,
        .bandDepth = {(constants.bandBase + trees * constants.bandSlope).count * constants.size / 2},
        .river = water > constants.riverAbove,
        .riverHalfWidth = constants.riverBase + water * constants.riverSlope,
        .pondRadius = constants.pondBase + static_cast<int>(pondGrowth),
    };
    for (const Terrain deposit : deposits) {
        blueprint.clumps[deposit] = clumpCount(constants, deposit, values[deposit]);
    }
    return blueprint;
}

} // namespace lw::village
