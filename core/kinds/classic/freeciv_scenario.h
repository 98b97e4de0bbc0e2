#pragma once

#include "core/kinds/kind_module.h"
#include "core/map/game_file.h"

namespace lw::classic {

/// A scenario for Freeciv 3.0 and its civ1 ruleset, with a start position for each start.
Result<GameFile> freecivScenario(const KindRules& rules, const MapForGame& game);

} // namespace lw::classic
