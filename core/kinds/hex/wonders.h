#pragma once

#include "core/kinds/hex/world.h"
#include "core/map/placeable.h"

namespace lw::hexworld {

constexpr const char* wonderMarker = "wonder";

std::vector<Placeable> wonderPlaceables(const Rules& rules);

/// Puts one of the project's wonders there, with the changes that it makes. It must fit on the map.
void buildWonder(World& world, int index, int tile);

/// On the world as it stands. The outcome is left empty.
Eligibility eligibilityOf(const World& world, const Wonder& wonder);

std::optional<std::string> refusalOf(const World& world, const Wonder& wonder, int tile);

} // namespace lw::hexworld
