#pragma once

#include "app/map_art/tile_geometry.h"

namespace lw::app {

/// A house in the biome's colour with, if there is room, its initial, so that colour doesn't stand alone.
void paintSettlement(QPainter& painter, const QRectF& box, const Marker& settlement);

/// A world's village sites and wild spawns.
void paintRealm(QPainter& painter, const Map& map, const TileGeometry& geometry, TileRect visible);

} // namespace lw::app
