#pragma once

#include "core/map/map.h"

#include <functional>

// The tiles that a brush, a line, a rectangle or a fill covers, on squares or hexes. Positions may lie off
// the map or round the world. Each result holds a tile once, in row order.
namespace lw {

/// Within `radius` of a path of straight lines through the positions. On squares, consecutive tiles of a line
/// share a side, so that a painted river or wall has no gaps.
std::vector<Tile> tilesAlong(const Map& map, const std::vector<Tile>& path, int radius);

std::vector<Tile> tilesBetween(const Map& map, Tile corner, Tile oppositeCorner);

/// Those that join `first` through their sides and are `alike`, which it must be too.
std::vector<Tile> tilesJoined(const HexGrid& grid, Tile first, const std::function<bool(Tile)>& alike);

} // namespace lw
