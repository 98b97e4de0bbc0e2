#pragma once

#include "core/map/map.h"

namespace lw::app {

/// For a legend: of a long list of terrains, keeps only those that the map has, or that `other` has. The two
/// maps get the same list if they had the same.
Map withPresentTerrains(Map map, const Map* other = nullptr);

} // namespace lw::app
