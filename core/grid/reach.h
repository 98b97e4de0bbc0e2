#pragma once

#include "core/grid/bit_plane.h"

#include <optional>

namespace lw {

/// The Chebyshev distance from the edge of `area` to the nearest of `tiles`: 0 inside, 1 beside it.
std::optional<int> nearestDistance(const BitPlane& tiles, TileRect area);

/// Grows `reached`, which must lie in `open`, to every tile of `open` that steps north, south, east and west
/// can get to.
void floodFill(BitPlane& reached, const BitPlane& open);

/// Takes patches out of a set of tiles, a run at a time. It owns its scratch memory; one per thread.
class PatchTaker {
public:
    explicit PatchTaker(GridSize size) { runs_.reserve(size.area()); }

    /// Removes from `tiles` those in `within` that join `start` without a diagonal step.
    void take(Tile start, const BitPlane& within, BitPlane& tiles);

private:
    struct Runs {
        int strip;
        int y;
        BitPlane::Word bits;
    };

    std::vector<Runs> runs_;
};

} // namespace lw
