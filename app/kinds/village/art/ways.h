#pragma once

#include "core/grid/bit_plane.h"

#include <QColor>
#include <QPainterPath>

class QPainter;

namespace lw::app {

/// The tiles of `roads` that have water on both sides. `ways` are all roads and bridges.
BitPlane roadsOverWater(const BitPlane& roads, const BitPlane& ways, const BitPlane& water);

/// Roads or bridges of one colour, drawn along curves that join each tile to its neighbours.
class Way {
public:
    /// `ways` are all roads and bridges. A dead end runs on into a tile of `goals` beside it.
    static Way road(const BitPlane& tiles, const BitPlane& ways, const BitPlane& goals, const QColor& color);
    static Way bridge(const BitPlane& tiles, const BitPlane& ways, const BitPlane& water,
                      const QColor& color);

    void paint(QPainter& painter, int tileSize, TileRect visible) const;

private:
    enum class Type { Road, Bridge };

    /// A curve of the middle line. They are kept in tile units, and painted in pixels.
    struct Span {
        Tile tile;
        QPointF from;
        QPointF bend;
        QPointF to;

        QPointF at(double share) const;
        /// Of unit length.
        QPointF across(double share) const;
    };

    Way(Type type, const QColor& color) : type_(type), color_(color) {}
    void addSpans(Tile tile, QPointF middle, const std::vector<QPointF>& ends);
    void paintRoad(QPainter& painter, std::span<const Span> spans, int tileSize) const;
    void paintBridge(QPainter& painter, std::span<const Span> spans, int tileSize) const;
    static QPainterPath lineAlong(std::span<const Span> spans);

    Type type_;
    QColor color_;
    std::vector<Span> spans_;
    /// Where a road ends on open ground, it wears away.
    std::vector<Span> trails_;
};

} // namespace lw::app
