#pragma once

#include "core/kinds/classic/rules.h"
#include "core/kinds/classic/world.h"

// The stages that make terrain, in order. With the game's random numbers, each goes on from the last one's.
namespace lw::classic {

void raiseLand(const Settings& settings, World& world);
void tidyLand(World& world);
/// Terrain from heights alone, for showing the stages before temperature.
void showHeights(World& world);
void applyTemperature(const Settings& settings, World& world);
void applyClimate(const Settings& settings, World& world);
void applyAge(const Rules& rules, World& world);
void layRivers(const Settings& settings, World& world);
void freezePoles(const Settings& settings, World& world);

} // namespace lw::classic
