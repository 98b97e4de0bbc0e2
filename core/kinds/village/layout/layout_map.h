#pragma once

#include "core/kinds/village/rules.h"

// Layouts as maps. Their buildings are markers, so that painters and exporters need know nothing else.
namespace lw::village {

constexpr const char* buildingMarker = "building";

/// `generated`, the map of the layout's biome and seed, with the layout's imported tiles, paint and
/// buildings. A building that breaks a rule is kept, with its problem. Its markers come last, in order.
Map withLayout(const Rules& rules, Map generated, const Layout& layout);

/// The marker that a building of this id would have at a corner.
Marker buildingAt(const Rules& rules, const std::string& id, Tile corner);

/// Why the building may not stand there. It may overlap `ignored`: itself, or where it is being moved from.
std::optional<std::string> siteRefusal(const Rules& rules, const Map& map, const Marker& building,
                                       const Marker* ignored = nullptr);

std::span<const Marker> buildingsOn(const Map& map);

/// The hall, stockpile and granary as a new layout has them, around the map's centre.
std::vector<PlacedBuilding> startingBuildings(const Rules& rules, GridSize map);

/// The tile that hauls are measured to: the middle of the stockpile, or without one, of the map.
Tile haulTarget(const Map& map);

} // namespace lw::village
