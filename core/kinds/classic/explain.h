#pragma once

#include "core/kinds/classic/world_maker.h"
#include "core/kinds/classic/yields.h"

namespace lw::classic {

/// A tile's yield rule by rule, a city's totals there, its land value, and the stages that changed it.
std::vector<TileStep> explainTile(const WorldMaker& maker, const Harvest& harvest, const World& world,
                                  Tile tile);

} // namespace lw::classic
