#pragma once

#include "core/grid/noise.h"
#include "core/kinds/village/river.h"
#include "core/kinds/village/terrain.h"

#include <optional>
#include <vector>

namespace lw::village {

enum class Stage { Vegetation, Water, Deposits, Starters };

enum class PatchType { Pond, Clump, Grove, Outcrop };

/// A round patch of terrain that a stage laid.
struct Patch {
    PatchType type;
    Terrain terrain;
    Tile centre;
    int radius;
    /// How often it was drawn again because it would have vanished.
    int redraws = 0;
};

/// A finished village: each tile is in exactly one plane.
using TerrainPlanes = PerTerrain<BitPlane>;

/// One village in the making. Each stage paints coats of its own, which are kept whole so that a tile can
/// tell its history. Reusing a draft for the next seed allocates nothing.
struct Draft {
    explicit Draft(GridSize size);

    Seed seed = 0;
    /// What vegetation, water and deposits painted, the clearing included.
    PerTerrain<BitPlane> coats;
    BitPlane edgeWoods;
    BitPlane grove;
    BitPlane outcrop;
    std::vector<Patch> patches;
    std::optional<RiverHeading> river;
    NoiseScratch noise;

    TerrainPlanes terrain;
};

} // namespace lw::village
