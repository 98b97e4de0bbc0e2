#pragma once

#include "core/kinds/kind_module.h"

namespace lw::hexworld {

/// The settings, counts, wonders and resources of resources/hex_additions.json.
KindAdditions additions();

} // namespace lw::hexworld
