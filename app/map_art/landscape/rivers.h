#pragma once

#include "app/map_art/landscape/ground.h"
#include "app/map_art/landscape/land_view.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace lw::app {

/// A stretch of river, which flows on into any that start where it ends. One that ends in open water is a
/// mouth.
struct Reach {
    QPointF from;
    QPointF to;
    /// How many reaches drain through it, itself included.
    int flow = 1;
};

struct Drainage {
    std::vector<Reach> reaches;
    QRgb color = 0;
    /// Of a river of middling flow, in tiles.
    double width = 0.15;
    /// How far it swings to one side along a reach, as a share of the reach.
    double meander = 0;
};

/// A straight stroke with round ends, in pixels.
struct RiverStroke {
    QPointF from;
    QPointF to;
    double radius = 0;
    QRgb color = 0;
    /// Set near the shore: the stroke fades out where the ground is lower than this.
    std::optional<float> lowest;

    /// A function that gives a pixel's distance from the line along its middle.
    auto ruler() const {
        const QPointF along = to - from;
        const QPointF shareAPixel = along / (QPointF::dotProduct(along, along) + 1e-9);
        return [start = from, along, shareAPixel](QPointF pixel) {
            const double share = QPointF::dotProduct(pixel - start, shareAPixel);
            const QPointF away = pixel - start - along * std::min(std::max(share, 0.0), 1.0);
            return std::sqrt(static_cast<float>(QPointF::dotProduct(away, away)));
        };
    }
};

/// Rivers as they are drawn: they rise as a thread, wander with the ground, widen as they gather water and
/// open into the sea.
class Rivers {
public:
    Rivers(const LandGrid& grid, const Ground& ground, const Drainage& drainage);

    /// Those that touch the view, banks before water.
    std::vector<RiverStroke> strokes(const LandView& view) const;
    bool runsAt(QPointF place) const;

private:
    struct Point {
        QPointF place;
        double width = 0;
        float height = 0;
        WideColor color = 0;
    };

    /// A curve towards `corner` and away from it.
    void addBend(const Ground& ground, const Point& from, QPointF corner, const Point& to);
    void markBed(const Point& point);
    Tile bedCellOf(QPointF place) const;

    GridSize size_;
    bool wraps_;
    QRgb color_;
    /// Each bend has the same number.
    std::vector<Point> points_;
    /// Several cells a tile.
    BitPlane bed_;
};

} // namespace lw::app
