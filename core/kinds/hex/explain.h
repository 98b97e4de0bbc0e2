#pragma once

#include "core/kinds/hex/world_maker.h"

namespace lw::hexworld {

std::vector<TileStep> explainTile(const WorldMaker& maker, Seed seed, Stage last, Tile tile);

} // namespace lw::hexworld
