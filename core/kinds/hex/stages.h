#pragma once

#include "core/kinds/hex/world.h"

#include <cmath>
#include <span>

// The generator's stages, in order. Each needs all those before it.
namespace lw::hexworld {

/// Continents, seas, hills and ranges. All land is grass.
void raiseLand(World& world);
void paintClimate(World& world);
/// Rivers, and then lakes where there are none.
void runRivers(World& world);
void growFeatures(World& world);
void divideRegions(World& world, int players);

/// A place on a file's map that starts keep away from, where there is room.
struct Keepout {
    int tile = 0;
    int radius = 0;
};

void chooseStarts(World& world, std::span<const Keepout> keepouts = {});
void normaliseStarts(World& world);
void placeWonders(World& world);
/// Which luxury each region has, and which are kept for city-states.
void assignLuxuries(World& world);
void placeCityStates(World& world);
void placeResources(World& world);
void normaliseCityStates(World& world);

/// Exact, since square roots of doubles are correctly rounded everywhere.
inline int wholeRoot(std::int64_t square) {
    return static_cast<int>(std::sqrt(static_cast<double>(square)));
}

/// What a tile is worth when land is divided into regions.
int fertilityOf(const World& world, int tile);

} // namespace lw::hexworld
