#pragma once

#include "core/grid/bit_plane.h"

#include <optional>

namespace lw {

/// The Chebyshev distance from the edge of `area` to the nearest of `tiles`: 0 inside, 1 beside it.
std::optional<int> nearestDistance(const BitPlane& tiles, TileRect area);

/// Grows `reached`, which must lie in `open`, to every tile of `open` that steps north, south, east and west
/// can get to.
void floodFill(BitPlane& reached, const BitPlane& open);

} // namespace lw
