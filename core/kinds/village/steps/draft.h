#pragma once

#include "core/grid/noise.h"
#include "core/grid/plane_kernels.h"
#include "core/grid/reach.h"
#include "core/grid/wavefront.h"
#include "core/kinds/village/steps/river.h"
#include "core/placement/site_finder.h"
#include "core/placement/walk.h"

namespace lw::village {

struct Rules;

enum class PatchType { Pond, Clump, Grove, Outcrop };

/// A round patch of terrain that a step laid.
struct Patch {
    PatchType type;
    Terrain terrain;
    Tile centre;
    int radius;
    /// How often it was drawn again because it would have vanished.
    int redraws = 0;
    /// How many tiles a ragged one may lose from each end of a row, and the seed of those losses.
    int nibble = 0;
    Seed outline = 0;
};

/// What one step did.
struct Stroke {
    /// The tiles given to its main and its second terrain. They may reach into the clearing, which stays
    /// bare.
    BitPlane coat;
    BitPlane secondCoat;
    std::optional<RiverHeading> river;
    /// Its part of the draft's patches.
    std::size_t firstPatch = 0;
    std::size_t patchCount = 0;
    /// Its rule left it nowhere to paint.
    bool starved = false;
    /// The tiles in patches that a path found no way to.
    int stranded = 0;
};

/// One village in the making. Each step paints coats of its own, which are laid on the terrain only when that
/// is wanted. Reusing a draft for the next seed, of any biome, allocates nothing.
struct Draft {
    explicit Draft(const Rules& rules);

    Seed seed = 0;
    /// One for each of the rules' steps; only those of the steps in `ran` mean anything.
    std::vector<Stroke> strokes;
    ClassSet ran;
    std::vector<Patch> patches;
    TerrainPlanes terrain;
    /// As in GameTiles.
    std::string standIn;

    /// What later steps may not paint over.
    BitPlane kept;
    /// Where the running step may paint, if anything besides the clearing limits it.
    BitPlane allowed;
    std::vector<Coat> unlaid;
    bool anyLaid = false;
    /// The terrains that have been painted so far.
    ClassSet inUse;

    // Working memory.
    std::array<BitPlane, 4> spare;
    std::vector<int> totals;
    PatchTaker taker;
    NoiseScratch noise;
    SiteFinder finder;
    Walk walk;
    Wavefront wave;

    std::span<const Patch> patchesOf(const Stroke& stroke) const {
        return std::span(patches).subspan(stroke.firstPatch, stroke.patchCount);
    }
};

} // namespace lw::village
