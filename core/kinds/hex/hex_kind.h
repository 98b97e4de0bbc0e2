#pragma once

#include "core/kinds/hex/rules.h"
#include "core/map/map_kind.h"

namespace lw::hexworld {

std::shared_ptr<const MapKind> makeKind(std::shared_ptr<const Rules> rules);

} // namespace lw::hexworld
