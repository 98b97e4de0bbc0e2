#include "app/map_art/tile_geometry.h"

#include <QPainter>

#include <array>
#include <numbers>

namespace lw::app {
namespace {

/// Below this, smoothing a hex's sides costs much and only blurs it.
constexpr int smallestSmoothHex = 18;

int floorDivided(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Calls `visit(first, count, color)` for each stretch of a row that has one colour, north first.
template <class Visit>
void forEachRun(TileRect area, const std::function<QRgb(Tile)>& colorOf, Visit visit) {
    for (int y = area.first.y; y <= area.last.y; ++y) {
        int start = area.first.x;
        QRgb color = colorOf({start, y});
        for (int x = start + 1; x <= area.last.x; ++x) {
            if (const QRgb next = colorOf({x, y}); next != color) {
                visit(Tile{start, y}, x - start, color);
                start = x;
                color = next;
            }
        }
        visit(Tile{start, y}, area.last.x + 1 - start, color);
    }
}

} // namespace

TileGeometry::TileGeometry(GridShape shape, int tileSize)
    : shape_(shape), width_(tileSize), rowStep_(tileSize) {
    if (shape != GridShape::Square) {
        rowStep_ = qRound(tileSize * std::numbers::sqrt3 / 2);
        shift_ = tileSize / 2;
        tip_ = qRound(rowStep_ / 3.0);
    }
}

int TileGeometry::largestFitting(GridShape shape, GridSize grid, QSize room) {
    int tileSize = std::max(room.width() / grid.width, 0);
    for (; tileSize > 0; --tileSize) {
        if (const QSize size = TileGeometry(shape, tileSize).sizeOf(grid); size.boundedTo(room) == size) {
            break;
        }
    }
    return tileSize;
}

QSize TileGeometry::sizeOf(GridSize grid) const {
    return {grid.width * width_ + shift_, grid.height * rowStep_ + tip_};
}

QRect TileGeometry::boundsOf(TileRect tiles) const {
    return {QPoint(tiles.first.x * width_, tiles.first.y * rowStep_), sizeOf(tiles.size())};
}

QPointF TileGeometry::centreOf(Tile tile) const {
    return {leftOf(tile) + width_ / 2.0, tile.y * rowStep_ + (rowStep_ + tip_) / 2.0};
}

QRect TileGeometry::boxOf(Tile tile) const {
    return {leftOf(tile), tile.y * rowStep_ + (rowStep_ + tip_ - width_) / 2, width_, width_};
}

Tile TileGeometry::tileAt(QPoint pixel) const {
    const auto inRow = [&](int row) { return Tile{floorDivided(pixel.x() - leftOf({0, row}), width_), row}; };
    const Tile tile = inRow(floorDivided(pixel.y(), rowStep_));
    const double depth = pixel.y() - tile.y * rowStep_ + 0.5;
    if (depth >= tip_) {
        return tile;
    }
    const int middle = middleOf(tile.y);
    const double fromTip = pixel.x() - leftOf(tile) + 0.5 - middle;
    const double roof = tip_ * (fromTip < 0 ? -fromTip / middle : fromTip / (width_ - middle));
    return depth >= roof ? tile : inRow(tile.y - 1);
}

TileRect TileGeometry::tilesIn(const QRect& area) const {
    return {{floorDivided(area.left() - shift_, width_), floorDivided(area.top() - tip_, rowStep_)},
            {floorDivided(area.right(), width_), floorDivided(area.bottom(), rowStep_)}};
}

Tile TileGeometry::across(Tile tile, int side) const {
    constexpr std::array<Tile, 4> squareSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return shape_ == GridShape::Square ? tile + squareSteps[side]
                                       : HexGrid{.shape = shape_}.step(tile, hexSides[side]);
}

QLine TileGeometry::edgeOf(Tile tile, int side) const {
    const int middle = middleOf(tile.y);
    const std::array<QPoint, 4> square{{{width_, 0}, {width_, width_}, {0, width_}, {0, 0}}};
    const std::array<QPoint, 6> hex{{{width_, tip_},
                                     {width_, rowStep_},
                                     {middle, rowStep_ + tip_},
                                     {0, rowStep_},
                                     {0, tip_},
                                     {middle, 0}}};
    const QPoint* corners = shape_ == GridShape::Square ? square.data() : hex.data();
    return QLine(corners[side], corners[(side + 1) % sideCount()])
        .translated(leftOf(tile), tile.y * rowStep_);
}

QPolygon TileGeometry::outlineOf(Tile first, int count) const {
    const int left = leftOf(first);
    const int top = first.y * rowStep_;
    const int middle = middleOf(first.y);
    QPolygon outline;
    outline.reserve(4 * count + 2);
    for (int i = 0; i <= count; ++i) {
        outline += QPoint(left + i * width_, top + tip_);
        if (i < count && tip_ > 0) {
            outline += QPoint(left + i * width_ + middle, top);
        }
    }
    for (int i = count; i >= 0; --i) {
        outline += QPoint(left + i * width_, top + rowStep_);
        if (i > 0 && tip_ > 0) {
            outline += QPoint(left + (i - 1) * width_ + middle, top + rowStep_ + tip_);
        }
    }
    return outline;
}

QList<QLine> TileGeometry::borders(TileRect area, const std::function<bool(Tile)>& isInside) const {
    QList<QLine> lines;
    forEachTile(area, [&](Tile tile) {
        for (int side = isInside(tile) ? 0 : sideCount(); side < sideCount(); ++side) {
            if (!isInside(across(tile, side))) {
                lines += edgeOf(tile, side);
            }
        }
    });
    return lines;
}

void TileGeometry::cover(QPainter& painter, TileRect visible,
                         const std::function<QRgb(Tile)>& colorOf) const {
    if (shape_ == GridShape::Square) {
        tint(painter, visible, colorOf);
        return;
    }
    painter.save();
    painter.setClipRect(boundsOf(visible), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, width_ >= smallestSmoothHex);
    painter.setPen(Qt::NoPen);
    // Each row runs on under the tips of the next, so that smoothed sides leave no seam.
    forEachRun(visible.grown(1), colorOf, [&](Tile first, int count, QRgb color) {
        QPolygon shape = outlineOf(first, count);
        const int bottom = (first.y + 1) * rowStep_ + tip_;
        shape.resize(shape.size() / 2);
        shape << QPoint(shape.back().x(), bottom) << QPoint(leftOf(first), bottom);
        painter.setBrush(QColor(color));
        painter.drawPolygon(shape);
    });
    painter.restore();
}

void TileGeometry::tint(QPainter& painter, TileRect tiles, const std::function<QRgb(Tile)>& colorOf) const {
    if (tiles.empty()) {
        return;
    }
    painter.save();
    painter.setPen(Qt::NoPen);
    forEachRun(tiles, colorOf, [&](Tile first, int count, QRgb color) {
        if (qAlpha(color) == 0) {
            return;
        }
        if (tip_ == 0) {
            painter.fillRect(leftOf(first), first.y * rowStep_, count * width_, rowStep_,
                             QColor::fromRgba(color));
        } else {
            painter.setBrush(QColor::fromRgba(color));
            painter.drawPolygon(outlineOf(first, count));
        }
    });
    painter.restore();
}

void TileGeometry::paintGrid(QPainter& painter, TileRect visible, const QColor& color) const {
    if (shape_ == GridShape::Square) {
        const QRect area = boundsOf(visible);
        for (int x = std::max(visible.first.x, 1); x <= visible.last.x; ++x) {
            painter.fillRect(x * width_, area.top(), 1, area.height(), color);
        }
        for (int y = std::max(visible.first.y, 1); y <= visible.last.y; ++y) {
            painter.fillRect(area.left(), y * width_, area.width(), 1, color);
        }
        return;
    }
    QList<QLine> lines;
    forEachTile(visible.grown(1),
                [&](Tile tile) { lines << edgeOf(tile, 0) << edgeOf(tile, 1) << edgeOf(tile, 2); });
    painter.save();
    painter.setClipRect(boundsOf(visible), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0.5, 0);
    painter.setPen(QPen(color, 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
    painter.restore();
}

bool TileGeometry::isShifted(int row) const {
    return shape_ != GridShape::Square && HexGrid{.shape = shape_}.isShifted(row);
}

} // namespace lw::app
