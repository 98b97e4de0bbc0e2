#pragma once

#include "core/grid/bit_plane.h"

namespace lw {

/// Thins out `corners` to footprints that don't overlap, taking the first free one in row order each time.
/// That is often the most that fit, and always a lower bound.
void packFootprints(BitPlane& corners, GridSize footprint);

} // namespace lw
