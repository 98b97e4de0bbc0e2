#pragma once

#include "core/grid/bit_plane.h"

#include <QPainterPath>

#include <vector>

namespace lw::app {

/// The rounded outline of a set of tiles, in tile units.
class Contours {
public:
    /// Straight ones are quicker to paint, and look the same on small tiles.
    enum class Sides { Curved, Straight };

    /// More smoothing passes round corners more, and shrink small shapes more.
    Contours(const BitPlane& tiles, int smoothingPasses);
    /// From loops that run with the set on their right. Shapes are kept within `limits`.
    Contours(std::vector<std::vector<QPointF>> loops, const QRectF& limits);

    /// The shape moved outwards by `spread` tiles, without the parts that can't touch `visible`. Where the
    /// set meets the map's border, the shape runs straight into it.
    QPainterPath shape(double spread, const QRectF& visible, Sides sides = Sides::Curved) const;

private:
    struct Loop {
        std::vector<QPointF> points;
        QRectF bounds;
    };

    QRectF limits_;
    std::vector<Loop> loops_;
};

} // namespace lw::app
