#pragma once

#include "core/grid/tile.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace lw {

/// For pointy-top hexes, which rows, counted from the north, sit half a tile east.
enum class GridShape { Square, HexOddRows, HexEvenRows };

/// Clockwise from east. Each names a neighbour and the edge shared with it.
enum class HexSide : std::uint8_t { East, SouthEast, SouthWest, West, NorthWest, NorthEast };

inline constexpr std::array<HexSide, 6> hexSides{HexSide::East, HexSide::SouthEast, HexSide::SouthWest,
                                                 HexSide::West, HexSide::NorthWest, HexSide::NorthEast};

/// So many sixths of a turn clockwise.
constexpr HexSide turned(HexSide side, int sixths) {
    return static_cast<HexSide>((static_cast<int>(side) + sixths % 6 + 6) % 6);
}

constexpr HexSide opposite(HexSide side) {
    return turned(side, 3);
}

/// Pointy-top hexes in rows. A "position" may lie off the map or round the world; a "tile" is on the map.
struct HexGrid {
    GridSize size;
    GridShape shape = GridShape::HexOddRows;
    /// Whether the east edge joins the west.
    bool wraps = false;

    /// Whether the row sits half a tile east.
    constexpr bool isShifted(int y) const { return ((y & 1) != 0) == (shape == GridShape::HexOddRows); }

    /// The centre's distance from the west edge's first centre, in half tiles.
    constexpr int halfColumn(Tile position) const { return 2 * position.x + (isShifted(position.y) ? 1 : 0); }

    /// The position next to this one.
    constexpr Tile step(Tile position, HexSide side) const {
        constexpr std::array<Tile, 6> steps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}}};
        const Tile move = steps[static_cast<std::size_t>(side)];
        return position + move + Tile{move.y != 0 && isShifted(position.y) ? 1 : 0, 0};
    }

    constexpr std::optional<Tile> tileAt(Tile position) const {
        if (wraps && (position.x < 0 || position.x >= size.width)) {
            position.x = (position.x % size.width + size.width) % size.width;
        }
        return size.contains(position) ? std::optional(position) : std::nullopt;
    }

    constexpr std::optional<Tile> neighbour(Tile tile, HexSide side) const {
        return tileAt(step(tile, side));
    }

    /// Steps between two tiles, the shorter way round the world.
    constexpr int distance(Tile from, Tile to) const {
        const int rows = std::max(from.y - to.y, to.y - from.y);
        int halves = std::max(halfColumn(from) - halfColumn(to), halfColumn(to) - halfColumn(from));
        if (wraps) {
            halves = std::min(halves, 2 * size.width - halves);
        }
        return rows + std::max(halves - rows, 0) / 2;
    }

    /// Calls `visit(Tile)` for the positions exactly `radius` steps away, clockwise from east.
    template <class Visit>
    constexpr void forEachInRing(Tile centre, int radius, Visit visit) const {
        Tile position = centre + Tile{radius, 0};
        if (radius == 0) {
            visit(position);
        }
        for (const HexSide side : hexSides) {
            for (int count = 0; count < radius; ++count) {
                visit(position);
                position = step(position, turned(side, 2));
            }
        }
    }

    /// Calls `visit(Tile)` once for each tile at most `radius` steps away, row by row.
    template <class Visit>
    constexpr void forEachWithin(Tile centre, int radius, Visit visit) const {
        for (int y = std::max(centre.y - radius, 0); y <= std::min(centre.y + radius, size.height - 1); ++y) {
            const int rows = std::max(y - centre.y, centre.y - y);
            const int length = 2 * radius + 1 - rows;
            const int first = (halfColumn(centre) - (length - 1) - halfColumn({0, y})) / 2;
            if (wraps) {
                const int west = tileAt({first, y})->x;
                const int end = west + std::min(length, size.width);
                for (int x = west; x < end; ++x) {
                    visit(Tile{x < size.width ? x : x - size.width, y});
                }
            } else {
                for (int x = std::max(first, 0); x < std::min(first + length, size.width); ++x) {
                    visit(Tile{x, y});
                }
            }
        }
    }

    constexpr bool operator==(const HexGrid&) const = default;
};

/// A grid with every tile's neighbours looked up once, for work on tiles by their position in row order.
class HexMesh {
public:
    /// Stands for a neighbour that is off the map.
    static constexpr int none = -1;
    /// In the order of HexSide.
    using Neighbours = std::array<int, 6>;

    explicit HexMesh(const HexGrid& grid);

    const HexGrid& grid() const { return grid_; }
    int area() const { return grid_.size.area(); }
    int indexOf(Tile tile) const { return tile.y * grid_.size.width + tile.x; }
    Tile tileOf(int index) const { return {index % grid_.size.width, index / grid_.size.width}; }
    const Neighbours& around(int index) const { return neighbours_[index]; }
    int beside(int index, HexSide side) const { return neighbours_[index][static_cast<std::size_t>(side)]; }
    int distance(int from, int to) const { return grid_.distance(tileOf(from), tileOf(to)); }

    /// Calls `visit(int)` for the neighbours that are on the map.
    template <class Visit>
    void forEachBeside(int index, Visit visit) const {
        for (const int other : neighbours_[index]) {
            if (other != none) {
                visit(other);
            }
        }
    }

    /// Calls `visit(int)` once for each tile at most `radius` steps away.
    template <class Visit>
    void forEachWithin(int index, int radius, Visit visit) const {
        grid_.forEachWithin(tileOf(index), radius, [&](Tile tile) { visit(indexOf(tile)); });
    }

    /// Calls `visit(int)` for each place of the ring, with `none` for those off the map.
    template <class Visit>
    void forEachInRing(int index, int radius, Visit visit) const {
        grid_.forEachInRing(tileOf(index), radius, [&](Tile position) {
            const auto tile = grid_.tileAt(position);
            visit(tile ? indexOf(*tile) : none);
        });
    }

private:
    HexGrid grid_;
    std::vector<Neighbours> neighbours_;
};

} // namespace lw
