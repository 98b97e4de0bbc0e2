#pragma once

#include "core/grid/tile.h"

#include <QRect>

namespace lw::app {

/// Where a map lies in a viewport, in device pixels.
struct Camera {
    int tileSize = 1;
    /// The map's north-west corner.
    QPoint origin;

    /// The largest that shows the whole map, centred, with at least `margin` around it.
    static Camera fitting(GridSize map, QSize viewport, int margin);

    /// Zoomed in or out by some steps, with the ground under `anchor` staying there.
    Camera zoomed(int steps, QPoint anchor) const;
    /// Moved, if need be, so that some of the map stays in sight.
    Camera keptInSight(GridSize map, QSize viewport) const;

    Tile tileAt(QPoint point) const;
    TileRect tilesIn(const QRect& area) const { return {tileAt(area.topLeft()), tileAt(area.bottomRight())}; }
    QRect rectOf(TileRect tiles) const;

    bool operator==(const Camera&) const = default;
};

} // namespace lw::app
