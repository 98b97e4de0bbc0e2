#pragma once

#include "core/map/map.h"

#include <QColor>
#include <QLine>
#include <QPolygon>
#include <QRect>

#include <functional>

class QPainter;

namespace lw::app {

/// Where tiles lie in a picture, in whole pixels from the map's corner. It is the one place that knows
/// squares from hexes: a square is a hex without tips whose rows aren't shifted. Tiles may lie off the map.
class TileGeometry {
public:
    /// `tileSize` is a tile's width.
    TileGeometry(GridShape shape, int tileSize);

    /// The largest tile size at which the whole grid fits; 0 if none does.
    static int largestFitting(GridShape shape, GridSize grid, QSize room);

    int tileSize() const { return width_; }
    /// From one row to the next.
    int rowStep() const { return rowStep_; }

    /// Of any block of that many tiles.
    QSize sizeOf(GridSize grid) const;
    /// With room for shifted rows, whether or not it has one.
    QRect boundsOf(TileRect tiles) const;
    QPointF centreOf(Tile tile) const;
    /// A square as wide as the tile, around its centre.
    QRect boxOf(Tile tile) const;
    Tile tileAt(QPoint pixel) const;
    /// At least those that touch the area.
    TileRect tilesIn(const QRect& area) const;

    /// Sides are numbered clockwise from the east one.
    int sideCount() const { return shape_ == GridShape::Square ? 4 : 6; }
    Tile across(Tile tile, int side) const;
    /// It runs clockwise round the tile.
    QLine edgeOf(Tile tile, int side) const;
    /// Of `count` tiles in a row.
    QPolygon outlineOf(Tile first, int count = 1) const;
    /// The sides between the area's tiles that are inside and any tile that isn't.
    QList<QLine> borders(TileRect area, const std::function<bool(Tile)>& isInside) const;

    /// Covers the bounds of `visible` with opaque colours. It also asks about the tiles around the area.
    void cover(QPainter& painter, TileRect visible, const std::function<QRgb(Tile)>& colorOf) const;
    /// Fills just these tiles, with colours that may be translucent.
    void tint(QPainter& painter, TileRect tiles, const std::function<QRgb(Tile)>& colorOf) const;
    void paintGrid(QPainter& painter, TileRect visible, const QColor& color) const;

private:
    bool isShifted(int row) const;
    int leftOf(Tile tile) const { return tile.x * width_ + (isShifted(tile.y) ? shift_ : 0); }
    /// From a tile's west side to its tips. Of an odd width, each row takes the part that meets the next's.
    int middleOf(int row) const { return isShifted(row) ? width_ - shift_ : shift_; }

    GridShape shape_;
    int width_;
    int rowStep_;
    int shift_ = 0;
    /// How far a tile reaches into the row below.
    int tip_ = 0;
};

/// The tile whose look a position takes: round the world if it wraps, and otherwise the nearest.
inline Tile shownAt(GridSize size, bool wraps, Tile position) {
    if (size.contains(position)) {
        return position;
    }
    return {wraps ? (position.x % size.width + size.width) % size.width
                  : std::clamp(position.x, 0, size.width - 1),
            std::clamp(position.y, 0, size.height - 1)};
}

} // namespace lw::app
