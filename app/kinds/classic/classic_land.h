#pragma once

#include "app/map_art/landscape/rivers.h"

// A classic world in the terms of a landscape.
namespace lw::app {

LandGrid classicLand(const Map& map);

/// The map only says which tiles are river. Each group of them becomes one tree that drains into the sea, if
/// it touches it.
Drainage classicDrainage(const Map& map);

} // namespace lw::app
