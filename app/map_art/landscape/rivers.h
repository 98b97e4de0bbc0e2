#pragma once

#include "app/map_art/landscape/ground.h"
#include "app/map_art/landscape/land_view.h"
#include "app/map_art/landscape/river_stroke.h"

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

/// Rivers as they are drawn: they rise as a thread, wander with the ground, widen as they gather water and
/// open into the sea.
class Rivers {
public:
    Rivers(const LandGrid& grid, const Ground& ground, const Drainage& drainage);

    /// Those that touch the view, banks before water.
    std::vector<RiverStroke> strokes(const LandView& view) const;
    bool runsAt(QPointF place) const { return bed_.test(bedCellOf(place)); }

private:
    struct Point {
        QPointF place;
        double width = 0;
        float height = 0;
        QRgb color = 0;
    };

    /// A curve towards `corner` and away from it.
    void addBend(const Point& from, QPointF corner, const Point& to);
    void settleOn(const Ground& ground);
    void markBed(const Point& point);
    Tile bedCellOf(QPointF place) const {
        return shownAt(bed_.size(), wraps_,
                       {static_cast<int>((place.x() + 1) * bedCellsATile) - bedCellsATile,
                        static_cast<int>(place.y() * bedCellsATile)});
    }

    static constexpr int bedCellsATile = 6;

    GridSize size_;
    bool wraps_;
    QRgb color_;
    /// Each bend has the same number.
    std::vector<Point> points_;
    BitPlane bed_;
};

} // namespace lw::app
