#pragma once

#include "core/kinds/hex/rules.h"
#include "core/map/world_editing.h"

// Wonders put down by hand, and the generator's placement stages run on any terrain.
namespace lw::hexworld {

/// False if it would reach off the map or onto another wonder.
bool putWonder(const Rules& rules, EditedWorld& world, const std::string& id, Tile tile);

/// Ground that the wonder had shaped before the world was edited becomes like that around it.
void liftWonder(const Rules& rules, EditedWorld& world, Tile tile);

std::vector<Placement> hexPlacements(const Rules& rules);

void placeOnHexes(const Rules& rules, EditedWorld& world, std::string_view placement, int count, Seed seed);

} // namespace lw::hexworld
