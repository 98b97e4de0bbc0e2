#pragma once

#include "app/map_art/tile_geometry.h"

#include <QRect>

namespace lw::app {

/// Where a map lies in a viewport, in device pixels.
struct Camera {
    int tileSize = 1;
    /// The map's north-west corner.
    QPoint origin;
    GridShape shape = GridShape::Square;
    /// The map is shown again after this many tiles, east and west; 0 if it is shown once.
    int period = 0;

    /// The largest that shows the whole map, centred, with at least `margin` around it.
    static Camera fitting(const Map& map, QSize viewport, int margin);

    Camera moved(QPoint step) const { return {tileSize, origin + step, shape, period}; }
    /// Zoomed in or out by some steps, with the ground under `anchor` staying there.
    Camera zoomed(int steps, QPoint anchor) const;
    /// Moved, if need be, so that some of the map stays in sight. A map that wraps then has no east or west
    /// end.
    Camera keptInSight(const Map& map, QSize viewport) const;

    TileGeometry geometry() const { return {shape, tileSize}; }
    /// Beyond the map's own columns on a repeat of it.
    Tile tileAt(QPoint point) const { return geometry().tileAt(point - origin); }
    TileRect tilesIn(const QRect& area) const { return geometry().tilesIn(area.translated(-origin)); }
    QRect rectOf(TileRect tiles) const { return geometry().boundsOf(tiles).translated(origin); }
    /// A camera for each showing of the map that may touch the area, from west to east.
    std::vector<Camera> repeatsIn(const QRect& area) const;
    /// The middle of the tile, on the showing of the map that has it nearest to `x`.
    QPointF centreOf(Tile tile, int x) const;

    bool operator==(const Camera&) const = default;
};

} // namespace lw::app
