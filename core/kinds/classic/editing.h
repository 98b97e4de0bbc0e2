#pragma once

#include "core/kinds/kind_module.h"
#include "core/map/world_editing.h"

namespace lw::classic {

/// Terrain is painted and starts are moved. Specials, shields and huts follow from the seed, as in the game.
std::unique_ptr<WorldEditing> makeEditing(const KindRules& rules);

} // namespace lw::classic
