#pragma once

#include "core/map/map.h"

class QColor;
class QPainter;

// What is drawn over the terrain of any kind of map. The map's corner is at the painter's origin.
namespace lw::app {

/// Each tile in the colour of its class in `values`, with the class's name where there is room, and the
/// coast.
void paintValues(QPainter& painter, const Map& map, const Layer& values, int tileSize, TileRect visible);

/// Tints the tiles of each class in `areas` and outlines them, leaving the ground in sight.
void paintAreas(QPainter& painter, const Map& map, const Layer& areas, int tileSize, TileRect visible);

/// A dot for each class of the layers above the terrain, smaller for each further layer.
void paintLayerDots(QPainter& painter, const Map& map, int tileSize, TileRect visible);

/// A red shield.
void paintBadge(QPainter& painter, const std::string& text, QPointF centre, int side);
void paintBadges(QPainter& painter, const Map& map, int tileSize, TileRect visible);

/// Outlines the tiles that a settlement at `centre` would work.
void paintCatchment(QPainter& painter, const Map& map, int tileSize, Tile centre, const QColor& color);

} // namespace lw::app
