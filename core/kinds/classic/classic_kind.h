#pragma once

#include "core/kinds/classic/rules.h"
#include "core/map/map_kind.h"

namespace lw::classic {

/// Classic worlds as a map kind. They have no biomes.
std::shared_ptr<const MapKind> makeKind(std::shared_ptr<const Rules> rules);

} // namespace lw::classic
