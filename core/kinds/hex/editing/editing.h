#pragma once

#include "core/kinds/kind_module.h"
#include "core/map/world_editing.h"

namespace lw::hexworld {

std::unique_ptr<WorldEditing> makeEditing(const KindRules& rules);

} // namespace lw::hexworld
