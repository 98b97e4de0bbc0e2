#pragma once

#include "core/grid/bit_plane.h"

namespace lw {

/// Thins out `corners` to footprints that don't overlap, taking the first free one in row order each time.
/// That is often the most that fit, and always a lower bound.
void packFootprints(BitPlane& corners, GridSize footprint);

struct Packing {
    const BitPlane* corners = nullptr;
    GridSize footprint;
    int* count = nullptr;
};

/// Counts what packFootprints would leave of each, several at a time. The planes are of one size, and at most
/// a word wide and high.
void countPackings(std::span<const Packing> packings);

} // namespace lw
