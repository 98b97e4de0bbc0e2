#pragma once

#include "core/map/map.h"

class QPainter;

namespace lw::app {

/// One colour a tile.
void paintFlatTiles(QPainter& painter, const Map& map, int tileSize, TileRect visible);

/// A small mark on each tile, different for each class, so that colour needn't stand alone.
void paintPatterns(QPainter& painter, const Map& map, int tileSize, TileRect visible);

} // namespace lw::app
