#pragma once

#include "core/grid/bit_plane.h"

namespace lw {

/// Overwrites `grown` with the tiles that a shape covers when it is centred on each of `tiles`, which is left
/// widened. `reaches` gives how far the shape reaches to each side, from the centre's row outwards; it never
/// rises.
void growBy(std::span<const int> reaches, BitPlane& tiles, BitPlane& grown);

} // namespace lw
