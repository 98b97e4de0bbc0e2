#pragma once

#include "core/kinds/classic/rules.h"
#include "core/kinds/classic/world.h"

// What a world's terrain is worth, and where its players start.
namespace lw::classic {

/// The polar rows count as sea.
void findRegions(World& world);

/// What a tile adds to the score of a site beside it, before any shield of the pattern.
int weightOf(const Rules& rules, Terrain terrain, bool special);

/// Works out every weight and land value. The regions must be known.
void scoreSpots(const Rules& rules, World& world);

/// The weighted sum over a city's tiles, of which the land value is a coarse grade.
int spotScore(const World& world, Tile centre);

constexpr int landValueOf(int score) {
    return std::clamp((score - 120) / 8, 1, 15) / 2 + 8;
}

/// The highest scores, best first, leaving out any site that is within a better one's city radius or shares
/// most of it.
std::vector<Tile> bestSpots(const World& world, std::size_t count);

/// A player who finds no start is dropped.
void placeStarts(const Settings& settings, World& world);

} // namespace lw::classic
