#pragma once

#include "core/kinds/hex/rules.h"
#include "core/map/world_editing.h"

namespace lw::hexworld {

std::vector<SwatchGroup> hexPalette(const Rules& rules);

/// A stroke keeps to its own element, land or water, and the shores and lakes around it follow. A single tile
/// takes whatever it is given. Wonders are never painted over.
void paintHexes(const Rules& rules, WorldState& state, const PaintChoice& choice, const Stroke& stroke);

void restoreHexes(const Rules& rules, EditedWorld& world, const std::vector<Tile>& tiles);

} // namespace lw::hexworld
