#pragma once

#include "core/kinds/village/rules.h"
#include "core/map/map_kind.h"

namespace lw::village {

constexpr const char* kindId = "village";
/// Its placeables are its steps, in their order.
constexpr const char* stepPlaceableType = "step";

/// Villages as a map kind, with one variant a biome.
std::shared_ptr<const MapKind> makeKind(std::shared_ptr<const Rules> rules);

} // namespace lw::village
