#pragma once

#include "core/grid/hex.h"

// The points where three hexes meet, and the edges between them.
namespace lw {

/// In half tiles from the west and thirds of a row from the north. It may lie round the world.
struct HexCorner {
    int x = 0;
    int y = 0;

    auto operator<=>(const HexCorner&) const = default;
};

/// An edge, walked one way.
struct HexEdge {
    Tile position;
    /// East, SouthEast or SouthWest, so that an edge has one name.
    HexSide side = HexSide::East;
    /// Whether the walk runs clockwise round `position`.
    bool clockwise = false;
};

/// Where that side begins, going clockwise.
HexCorner cornerOf(const HexGrid& grid, Tile position, HexSide side);

/// Where the walk begins and ends, on the map's own columns.
std::pair<HexCorner, HexCorner> endsOf(const HexGrid& grid, const HexEdge& edge);

std::array<Tile, 3> positionsAround(const HexGrid& grid, HexCorner corner);

/// A walk along edges through the corners in turn. Where it doubles back or crosses itself, the loop is cut.
std::vector<HexEdge> edgesThrough(const HexGrid& grid, const std::vector<HexCorner>& corners);

} // namespace lw
