#pragma once

#include "core/grid/tile.h"

#include <QColor>
#include <QPolygon>

class QPainter;

namespace lw::app {

/// An outline that shows on any ground.
void paintTileCursor(QPainter& painter, const QPolygon& outline, const QColor& color, int width);
void paintTileCursor(QPainter& painter, const QRect& box, const QColor& color, int width);

/// Gives the pointer something to do on a canvas besides looking.
class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    /// Comes before each of the pointer's calls below, with its way from the tile's centre. True if the
    /// cursor has changed.
    virtual bool pointWithin(QPointF /*offset*/) { return false; }
    /// Whether the tiles that a city would work are outlined around the pointer.
    virtual bool showsCatchment() const { return true; }
    /// True to take the drag that may follow. Otherwise a drag pans, and anything less is a click.
    virtual bool press(Tile tile) = 0;
    /// A drag that crosses the seam of a world that wraps goes on beyond the map's columns.
    virtual void drag(Tile tile) = 0;
    virtual void release(Tile tile) = 0;
    virtual void click(Tile tile) = 0;
    /// True if the key did something at this tile.
    virtual bool key(int key, Tile tile) = 0;
    /// With the map's corner at the painter's origin.
    virtual void paintCursor(QPainter& painter, int tileSize, Tile tile) const = 0;
};

} // namespace lw::app
