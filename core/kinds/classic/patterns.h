#pragma once

#include "core/base/seed.h"
#include "core/grid/tile.h"

#include <array>

// What follows from a tile's position alone.
namespace lw::classic {

/// Specials repeat every 16 seeds, and huts every 32.
constexpr int specialSeeds = 16;
constexpr int hutSeeds = 32;

constexpr bool isPolar(Tile tile, GridSize size) {
    return tile.y < 2 || tile.y >= size.height - 2;
}

constexpr int placeInBlock(Tile tile) {
    return 4 * (tile.x % 4) + tile.y % 4;
}

constexpr int blockNumber(Tile tile, Seed seed) {
    return 13 * (tile.x / 4) + 11 * (tile.y / 4) + static_cast<int>(seed % hutSeeds);
}

constexpr bool isSpecialPlace(Tile tile, GridSize size, Seed seed) {
    return placeInBlock(tile) == blockNumber(tile, seed) % specialSeeds && !isPolar(tile, size);
}

/// At sea too, where there is no hut.
constexpr bool isHutPlace(Tile tile, GridSize size, Seed seed) {
    return placeInBlock(tile) == (blockNumber(tile, seed) + 8) % hutSeeds && !isPolar(tile, size);
}

constexpr bool isShieldPlace(Tile tile) {
    return ((7 * tile.x + 11 * tile.y) & 2) == 0;
}

constexpr std::array<Tile, 4> sideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr std::array<Tile, 8> neighbourSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// clang-format off
/// The tiles that a city works, in the game's order.
constexpr std::array<Tile, 21> cityRadius{{
    {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1},
    {0, -2}, {2, 0}, {0, 2}, {-2, 0}, {-1, -2}, {1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1},
    {0, 0}}};
// clang-format on

/// The longer axis plus half of the shorter, the short way round the world.
constexpr int distanceBetween(Tile from, Tile to, GridSize size) {
    const int direct = std::max(from.x - to.x, to.x - from.x);
    const int across = std::min(direct, size.width - direct);
    const int down = std::max(from.y - to.y, to.y - from.y);
    return std::max(across, down) + std::min(across, down) / 2;
}

} // namespace lw::classic
