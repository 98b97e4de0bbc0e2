#pragma once

#include "core/kinds/classic/yields.h"

namespace lw::classic {

constexpr const char* kindId = "classic";
constexpr const char* specialLayer = "special";
constexpr const char* shieldLayer = "shield";
constexpr const char* startMarker = "start";
constexpr const char* springMarker = "spring";
constexpr const char* hutMarker = "hut";
constexpr const char* cityMarker = "city";

/// The world's layers and markers.
Map worldMap(const Harvest& harvest, const World& world);
/// Its terrain, and the markers that take a tile, alone.
Map groundMap(const Rules& rules, const World& world);

/// The way back, as far as metrics need it.
World worldOf(const Rules& rules, const Map& map);

std::vector<TileClass> terrainClasses(const Rules& rules);

} // namespace lw::classic
