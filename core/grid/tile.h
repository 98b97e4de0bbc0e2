#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdlib>

namespace lw {

/// Column and row, from the north-west corner.
struct Tile {
    int x = 0;
    int y = 0;

    constexpr Tile operator+(Tile other) const { return {x + other.x, y + other.y}; }
    constexpr Tile operator-(Tile other) const { return {x - other.x, y - other.y}; }
    constexpr auto operator<=>(const Tile&) const = default;
};

struct GridSize {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Tile tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
    }
    /// The tile's position in row order.
    constexpr std::size_t indexOf(Tile tile) const { return tile.y * width + tile.x; }
    constexpr bool operator==(const GridSize&) const = default;
};

/// A block of tiles; both corners belong to it.
struct TileRect {
    Tile first;
    Tile last;

    static constexpr TileRect at(Tile corner, GridSize size) {
        return {corner, corner + Tile{size.width - 1, size.height - 1}};
    }
    constexpr GridSize size() const { return {last.x - first.x + 1, last.y - first.y + 1}; }
    constexpr bool empty() const { return last.x < first.x || last.y < first.y; }
    constexpr bool contains(Tile tile) const { return size().contains(tile - first); }
    constexpr bool overlaps(TileRect other) const {
        return first.x <= other.last.x && other.first.x <= last.x && first.y <= other.last.y &&
               other.first.y <= last.y;
    }
    constexpr TileRect grown(int tiles) const {
        return {first - Tile{tiles, tiles}, last + Tile{tiles, tiles}};
    }
    constexpr TileRect clippedTo(GridSize grid) const {
        return {{std::max(first.x, 0), std::max(first.y, 0)},
                {std::min(last.x, grid.width - 1), std::min(last.y, grid.height - 1)}};
    }
    /// Chebyshev distance from the block's edge: 0 inside, 1 beside it.
    constexpr int distanceTo(Tile tile) const {
        return std::max({first.x - tile.x, tile.x - last.x, first.y - tile.y, tile.y - last.y, 0});
    }
    constexpr bool operator==(const TileRect&) const = default;
};

constexpr int squaredDistance(Tile from, Tile to) {
    const Tile step = to - from;
    return step.x * step.x + step.y * step.y;
}

/// Calls `visit(Tile)` in row order.
template <class Visit>
constexpr void forEachTile(TileRect area, Visit visit) {
    for (int y = area.first.y; y <= area.last.y; ++y) {
        for (int x = area.first.x; x <= area.last.x; ++x) {
            visit(Tile{x, y});
        }
    }
}

template <class Visit>
constexpr void forEachTile(GridSize size, Visit visit) {
    forEachTile(TileRect::at({}, size), visit);
}

} // namespace lw
