#include "app/map_art/landscape/ground_shapes.h"

#include "app/map_art/landscape/isolines.h"
#include "app/paint/theme.h"

#include <QPainter>

#include <algorithm>
#include <map>

namespace lw::app {
namespace {

/// However large the picture, so that its file and the memory for it stay small.
constexpr double mostShapeSamples = 250'000;
constexpr double mostShapeSamplesATile = 8;

std::vector<QPointF> placesOfLattice(GridSize lattice, const QRectF& box, const LandView& view) {
    std::vector<QPointF> places;
    places.reserve(lattice.area());
    forEachTile(lattice, [&](Tile at) {
        places.push_back(view.placeOf(box.topLeft() + QPointF(at.x * box.width() / (lattice.width - 1),
                                                              at.y * box.height() / (lattice.height - 1))));
    });
    return places;
}

class GroundShapes {
public:
    GroundShapes(QPainter& painter, const Ground& ground, const LandView& view)
        : painter_(painter), box_(view.area()), tileSize_(view.tileSize()) {
        const double step = std::max({std::min(4.0, tileSize_ / 4), tileSize_ / mostShapeSamplesATile,
                                      std::sqrt(box_.width() * box_.height() / mostShapeSamples)});
        lattice_ = {static_cast<int>(box_.width() / step) + 2, static_cast<int>(box_.height() / step) + 2};
        const std::vector<QPointF> places = placesOfLattice(lattice_, box_, view);
        samples_.reserve(places.size());
        forEachBatch(places, [&](const Places& batch, std::size_t /*first*/, std::size_t count) {
            std::copy_n(mixturesAt(ground.cells(), batch).begin(), count, std::back_inserter(samples_));
        });
    }

    /// From the darkest up, each lighter water over all that is lighter still.
    void paintWater() const {
        std::vector<QRgb> colors = colorsOf(&GroundMixture::water, -1);
        const auto rank = [](QRgb color) { return std::pair{qGray(color), color}; };
        std::ranges::sort(colors, {}, rank);
        painter_.fillRect(box_, QColor(colors.empty() ? shore::surf : colors.front()));
        for (std::size_t i = 1; i < colors.size(); ++i) {
            const std::vector<float> shares = valuesOf([&](const GroundMixture& at) {
                const auto counts = [&](QRgb color) { return rank(color) >= rank(colors[i]); };
                return at.height > 0.5F ? 1 : shareOf(at.water, at.waterShares, counts);
            });
            const bool stepShows = qGray(colors[i]) - qGray(colors[i - 1]) > 12;
            if (stepShows) {
                fillAbove(shares, 0.17F, withAlpha(colors[i], 85));
                fillAbove(shares, 0.5F, withAlpha(colors[i], 128));
            }
            fillAbove(shares, stepShows ? 0.83F : 0.5F, colors[i]);
        }
        const std::vector<float> heights = valuesOf([](const GroundMixture& at) { return at.height; });
        fillAbove(heights, -0.6F * shore::surfDepth, withAlpha(shore::surf, 45));
        fillAbove(heights, -0.33F * shore::surfDepth, withAlpha(shore::surf, 70));
        fillAbove(heights, -0.1F, QColor(226, 250, 246, 130));
    }

    void paintLand() const {
        const std::vector<QRgb> colors = colorsOf(&GroundMixture::land, 1);
        if (colors.empty()) {
            return;
        }
        const QPainterPath coast =
            shapeOf(valuesOf([](const GroundMixture& at) { return at.height; }), 0.008);
        painter_.fillPath(coast, QColor(colors.front()));
        for (const QRgb color : std::span(colors).subspan(1)) {
            for (const auto& [least, alpha] : {std::pair{0.12F, 110}, {0.45F, 255}}) {
                fill(withAlpha(color, alpha), [&, edge = least](const GroundMixture& at) {
                    return std::min(at.height, shareOf(at.land, at.landShares, [color](QRgb own) {
                                                   return own == color;
                                               }) - edge);
                });
            }
        }
        paintBeaches();
        paintCoastline(coast);
    }

private:
    /// A beach is narrower than the lattice is fine, so it is the space between two outlines. They meet where
    /// the land is cold.
    void paintBeaches() const {
        const auto above = [this](float least) {
            return shapeOf(valuesOf([least](const GroundMixture& at) {
                               const float sandy = shareOf(at.land, at.landShares,
                                                           [](QRgb color) { return qAlpha(color) > 0; });
                               return at.height - least * sandy;
                           }),
                           0.008);
        };
        QPainterPath beaches = above(0);
        beaches.addPath(above(shore::beachTop));
        painter_.fillPath(beaches, QColor(shore::sand));
    }

    /// Leaves out where the land runs into the picture's border.
    void paintCoastline(const QPainterPath& coast) const {
        const QRectF inner = box_.adjusted(0.01, 0.01, -0.01, -0.01);
        QPainterPath line;
        for (int i = 0; i < coast.elementCount(); ++i) {
            const QPointF point = coast.elementAt(i);
            if (coast.elementAt(i).isMoveTo() ||
                (!inner.contains(point) && !inner.contains(coast.elementAt(i - 1)))) {
                line.moveTo(point);
            } else {
                line.lineTo(point);
            }
        }
        painter_.strokePath(line, QPen(withAlpha(shore::ink, 150),
                                       std::clamp(0.9, 0.015 * tileSize_, 0.07 * tileSize_), Qt::SolidLine,
                                       Qt::FlatCap, Qt::RoundJoin));
    }

    template <class Counts>
    static float shareOf(const std::array<QRgb, 4>& colors, const std::array<float, 4>& shares,
                         Counts counts) {
        float sum = 0;
        for (std::size_t i = 0; i < colors.size(); ++i) {
            sum += counts(colors[i]) ? shares[i] : 0;
        }
        return sum;
    }

    /// Those on the side of the shore that has the sign, the commonest first.
    std::vector<QRgb> colorsOf(std::array<QRgb, 4> GroundMixture::*corners, float sign) const {
        std::map<QRgb, int> counts;
        for (const GroundMixture& at : samples_) {
            for (std::size_t i = 0; i < 4 && at.height * sign > 0; ++i) {
                ++counts[(at.*corners)[i]];
            }
        }
        std::vector<QRgb> colors;
        std::ranges::transform(counts, std::back_inserter(colors),
                               [](const auto& count) { return count.first; });
        std::ranges::stable_sort(colors, std::greater(), [&counts](QRgb color) { return counts[color]; });
        return colors;
    }

    template <class ValueOf>
    std::vector<float> valuesOf(ValueOf valueOf) const {
        std::vector<float> values(samples_.size());
        std::ranges::transform(samples_, values.begin(), valueOf);
        return values;
    }

    /// `tolerance` is in tiles.
    QPainterPath shapeOf(const std::vector<float>& values, double tolerance) const {
        return shapeAboveZero(values, lattice_, box_, tolerance * tileSize_);
    }

    void fillAbove(std::vector<float> values, float least, const QColor& color) const {
        for (float& value : values) {
            value -= least;
        }
        painter_.fillPath(shapeOf(values, 0.025), color);
    }

    template <class ValueOf>
    void fill(const QColor& color, ValueOf valueOf) const {
        painter_.fillPath(shapeOf(valuesOf(valueOf), 0.015), color);
    }

    QPainter& painter_;
    QRectF box_;
    double tileSize_;
    GridSize lattice_;
    std::vector<GroundMixture> samples_;
};

/// What the sea leaves of a stroke at the shore.
QPainterPath shoreStrokeShape(const RiverStroke& stroke, const Ground& ground, const LandView& view) {
    constexpr GridSize lattice{10, 10};
    const double reach = stroke.radius + 0.5;
    const QRectF box = QRectF(stroke.from, stroke.to).normalized().adjusted(-reach, -reach, reach, reach);
    const std::vector<QPointF> places = placesOfLattice(lattice, box, view);
    std::vector<float> values(places.size());
    forEachBatch(places, [&](const Places& batch, std::size_t first, std::size_t count) {
        const Batch<float> heights = heightsAt(ground.cells(), batch);
        for (std::size_t lane = 0; lane < count; ++lane) {
            const QPointF step = view.pixelOf(places[first + lane]) - stroke.from;
            const double along = std::clamp(QPointF::dotProduct(step, stroke.shareAPixel()), 0.0, 1.0);
            const double away = QLineF(step, (stroke.to - stroke.from) * along).length();
            const double inland =
                1.0 * (heights[lane] - stroke.lowest.value_or(0)) * view.tileSize() / shore::slope;
            values[first + lane] = static_cast<float>(std::min(stroke.radius - away, inland));
        }
    });
    return shapeAboveZero(values, lattice, box, 0.004 * view.tileSize());
}

} // namespace

void paintGroundShapes(QPainter& painter, const Ground& ground, std::span<const RiverStroke> rivers,
                       const LandView& view) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const GroundShapes shapes(painter, ground, view);
    shapes.paintWater();
    shapes.paintLand();
    // Strokes that look alike share a path.
    for (auto run = rivers.begin(); run != rivers.end();) {
        const RiverStroke first = *run;
        if (first.lowest) {
            painter.fillPath(shoreStrokeShape(*run++, ground, view), QColor(first.color));
            continue;
        }
        QPainterPath path(first.from);
        for (; run != rivers.end() && !run->lowest && run->color == first.color &&
               run->from == path.currentPosition() && std::abs(run->radius - first.radius) < 0.15;
             ++run) {
            path.lineTo(run->to);
        }
        painter.strokePath(
            path, QPen(QColor(first.color), 2 * first.radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.restore();
}

} // namespace lw::app
