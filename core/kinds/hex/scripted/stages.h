#pragma once

#include "core/kinds/hex/world.h"

// The terrain of the types that follow the game. Each stage gives the best-suited tiles a share that was
// measured on the game's own worlds, so that no seed strays far from them.
namespace lw::hexworld {

/// Grass in an ocean.
void growLandmasses(World& world);
/// Breaks up straight stretches of coast. No land may touch the poles.
void cutCoves(World& world);
/// The shores must have been measured.
void apportionRelief(World& world);
/// These two need warmth and moisture.
void apportionTerrain(World& world);
/// Jungle, marsh and forest. `woods` is noise.
void apportionVegetation(World& world, std::span<const int> woods);

} // namespace lw::hexworld
