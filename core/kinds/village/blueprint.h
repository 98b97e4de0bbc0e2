#pragma once

#include "core/kinds/village/constants.h"
#include "core/placement/site_rule.h"

namespace lw::village {

/// A biome's generator inputs, each from 0 to 1. They aren't shares of the map.
using TerrainValues = PerTerrain<Millionths>;

/// What the constants make of one biome's terrain values, before any seed is drawn.
struct Blueprint {
    Millionths meadowThreshold;
    Millionths edgeThreshold;
    Millionths innerThreshold;
    /// A tile is in the edge band if it is nearer to an edge than this.
    Millionths bandDepth;
    bool river = false;
    Millionths riverHalfWidth;
    int pondRadius = 0;
    PerTerrain<int> clumps;

    /// How many rows of tiles the edge band covers.
    int bandRows() const {
        return static_cast<int>((bandDepth.count + Millionths::one - 1) / Millionths::one);
    }

    /// The terrains that some seed's map may have.
    ClassSet possibleTerrains() const;
};

Blueprint blueprintFor(const GeneratorConstants& constants, const TerrainValues& values);

} // namespace lw::village
