#pragma once

#include "core/kinds/kind_module.h"
#include "core/map/game_file.h"

namespace lw::hexworld {

/// A map of version 12 whose starts are open to any player. A file that hasn't been edited is written as it
/// was read, with its scenario.
Result<GameFile> civ5Map(const KindRules& rules, const MapForGame& game);

} // namespace lw::hexworld
