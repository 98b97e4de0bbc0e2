#pragma once

#include "core/kinds/kind_module.h"

namespace lw::hexworld {

/// Wonders and resources.
std::vector<KindEntries> ownEntries();

} // namespace lw::hexworld
