#include "app/kinds/village/art/contours.h"

#include "core/base/random.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPolygonF>

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace lw::app {
namespace {

/// The border's tiles are repeated this far out, so that corners are rounded off the map.
constexpr int contourMargin = 4;
/// Shorter loops would shrink to nothing if they were smoothed.
constexpr std::size_t shortestSmoothedLoop = 12;

/// On smaller tiles two straight halves are within a pixel of a curve, and much quicker.
constexpr int smallestUnbentTile = 26;
constexpr int smallestBentTile = 9;

/// The way a loop runs along a tile's north, east, south and west side, with the set on its right.
constexpr std::array<Tile, 4> sideHeadings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

class Tracer {
public:
    explicit Tracer(const BitPlane& tiles)
        : size_{tiles.size().width + 2 * contourMargin + 2, tiles.size().height + 2 * contourMargin + 2},
          cells_(size_.area()) {
        const auto cellsOf = [](int position, int tileCount) {
            return std::pair(position == 0 ? 1 : position + contourMargin + 1,
                             position + contourMargin * (position == tileCount - 1 ? 2 : 1) + 1);
        };
        tiles.forEachSetTile([&](Tile tile) {
            const auto [left, right] = cellsOf(tile.x, tiles.size().width);
            const auto [top, bottom] = cellsOf(tile.y, tiles.size().height);
            forEachTile(TileRect{{left, top}, {right, bottom}},
                        [&](Tile cell) { cells_[size_.indexOf(cell)] = Cell::Inside; });
        });
    }

    /// Each loop as the midpoints of its tile edges.
    std::vector<std::vector<QPointF>> loops() {
        std::vector<std::vector<QPointF>> found;
        for (auto cell = cells_.begin(); (cell = std::find(cell, cells_.end(), Cell::Inside)) != cells_.end();
             ++cell) {
            if (*(cell - size_.width) == Cell::Outside) {
                const auto index = static_cast<int>(cell - cells_.begin());
                found.push_back(follow({index % size_.width, index / size_.width}));
            }
        }
        return found;
    }

private:
    enum class Cell : std::uint8_t { Outside, Inside, NorthSideTraced };

    bool inside(Tile cell) const { return cells_[size_.indexOf(cell)] != Cell::Outside; }

    std::vector<QPointF> follow(Tile start) {
        std::vector<QPointF> points;
        Tile cell = start;
        std::size_t side = 0;
        do {
            const Tile outward = sideHeadings[(side + 3) % 4];
            if (side == 0) {
                cells_[size_.indexOf(cell)] = Cell::NorthSideTraced;
            }
            points.emplace_back(cell.x - contourMargin - 0.5 + outward.x / 2.0,
                                cell.y - contourMargin - 0.5 + outward.y / 2.0);
            const Tile ahead = cell + sideHeadings[side];
            if (!inside(ahead)) {
                side = (side + 1) % 4;
            } else if (inside(ahead + outward)) {
                cell = ahead + outward;
                side = (side + 3) % 4;
            } else {
                cell = ahead;
            }
        } while (cell != start || side != 0);
        return points;
    }

    GridSize size_;
    std::vector<Cell> cells_;
};

std::vector<QPointF> smoothed(const std::vector<QPointF>& points) {
    const std::size_t count = points.size();
    std::vector<QPointF> result(count);
    for (std::size_t i = 0; i < count; ++i) {
        result[i] = 0.6 * points[i] + 0.2 * (points[(i + count - 1) % count] + points[(i + 1) % count]);
    }
    return result;
}

/// Near enough to a sine, and several times quicker.
double swell(double angle) {
    const double turns = angle * (0.5 * std::numbers::inv_pi) + 1024;
    const double phase = 2 * (turns - static_cast<int>(turns)) - 1;
    return 4 * phase * (std::abs(phase) - 1);
}

/// A slight waver that depends on place alone, so that straight runs of tiles don't look ruled.
QPointF waver(QPointF point) {
    constexpr double reach = 0.07;
    return reach * QPointF(swell(1.7 * point.y() + 0.6 * point.x()) + swell(0.71 * point.y() + 2),
                           swell(1.5 * point.x() - 0.8 * point.y()) + swell(0.63 * point.x() + 4));
}

/// Up to 1 each way, by place alone.
QPointF joltAt(QPointF point) {
    RandomStream random(static_cast<Seed>(qRound(2 * point.y()) * 4096 + qRound(2 * point.x())), "jolt");
    const int across = random.below(201);
    return QPointF(across - 100, random.below(201) - 100) / 100;
}

QRectF reachOf(const std::vector<QPointF>& loop) {
    return QPolygonF(QList<QPointF>(loop.begin(), loop.end())).boundingRect().adjusted(-1, -1, 1, 1);
}

/// Leaves out the middle of each run of points that keeps to one side or corner outside the view.
void copyNear(const std::vector<QPointF>& loop, const QRectF& view, std::vector<QPointF>& near) {
    constexpr std::size_t keptEnd = 2;
    const auto sideOf = [left = view.left(), right = view.right(), top = view.top(),
                         bottom = view.bottom()](QPointF point) {
        return static_cast<int>(point.x() > right) - static_cast<int>(point.x() < left) +
               3 * (static_cast<int>(point.y() > bottom) - static_cast<int>(point.y() < top));
    };
    near.clear();
    for (auto run = loop.begin(); run != loop.end();) {
        const int side = sideOf(*run);
        const auto end = std::find_if(run, loop.end(), [&](QPointF point) { return sideOf(point) != side; });
        if (side != 0 && std::cmp_greater(end - run, 2 * keptEnd)) {
            near.insert(near.end(), run, run + keptEnd);
            run = end - keptEnd;
        }
        near.insert(near.end(), run, end);
        run = end;
    }
}

} // namespace

Contours::Contours(const BitPlane& tiles, int smoothingPasses, double raggedness, double roughness)
    : tiles_(tiles), limits_(0, 0, tiles.size().width, tiles.size().height) {
    for (std::vector<QPointF>& points : Tracer(tiles).loops()) {
        const QRectF bounds = reachOf(points).adjusted(-roughness, -roughness, roughness, roughness);
        const std::vector<QPointF> edges = roughness > 0 ? points : std::vector<QPointF>();
        for (int pass = 0; pass < smoothingPasses && points.size() >= shortestSmoothedLoop; ++pass) {
            points = smoothed(points);
        }
        for (QPointF& point : points) {
            point += raggedness * waver(point);
        }
        // A short loop would turn inside out.
        const double jolt = roughness * (points.size() < shortestSmoothedLoop ? 0.4 : 1);
        for (std::size_t i = 0; i < edges.size(); ++i) {
            points[i] += jolt * joltAt(edges[i]);
        }
        loops_.push_back({std::move(points), bounds});
    }
}

void Contours::paint(QPainter& painter, const Coat& coat, const QTransform& toPixels,
                     const QRectF& visible) const {
    const double tileSize = toPixels.m11();
    // Qt smooths a large filled shape many times more slowly than it fills it plainly and smooths a hairline
    // round it.
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    const bool rimmed = onPixels && coat.rim == Coat::Rim::Smooth;
    const Sides sides = !onPixels                       ? Sides::Curved
                        : tileSize < smallestBentTile   ? Sides::Straight
                        : tileSize < smallestUnbentTile ? Sides::Bent
                                                        : Sides::Curved;
    // Files of vectors don't clip, so what is out of view must keep its shape.
    const QPainterPath path = toPixels.map(shape(coat.spread - (rimmed ? 0.5 / tileSize : 0), visible, sides,
                                                 onPixels ? 2 : limits_.width() + limits_.height()));
    if (path.isEmpty()) {
        return;
    }
    const bool wasSmoothing = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, !onPixels);
    painter.fillPath(path, coat.color);
    if (rimmed) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(path, QPen(coat.color, 0));
    }
    painter.setRenderHint(QPainter::Antialiasing, wasSmoothing);
}

QPainterPath Contours::shape(double spread, const QRectF& visible, Sides sides, double exactWithin) const {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const double margin = exactWithin + std::abs(spread);
    std::vector<QPointF> points;
    std::vector<QPointF> controls;
    for (const Loop& loop : loops_) {
        if (!loop.bounds.intersects(visible)) {
            continue;
        }
        copyNear(loop.points, visible.adjusted(-margin, -margin, margin, margin), points);
        const std::size_t count = points.size();
        controls.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            const QPointF along = points[(i + 1) % count] - points[(i + count - 1) % count];
            const QPointF moved = points[i] + QPointF(along.y(), -along.x()) * spread /
                                                  std::sqrt(QPointF::dotProduct(along, along));
            // Clamped rather than clipped, because Qt's SVG output doesn't clip.
            controls[i] = {std::clamp(moved.x(), limits_.left(), limits_.right()),
                           std::clamp(moved.y(), limits_.top(), limits_.bottom())};
        }
        const auto apex = [&](std::size_t i) {
            return 0.75 * controls[i] +
                   0.125 * (controls[(i + count - 1) % count] + controls[(i + 1) % count]);
        };
        path.moveTo(sides == Sides::Straight ? apex(count - 1) : (controls.back() + controls.front()) / 2);
        for (std::size_t i = 0; i < count; ++i) {
            const QPointF end = (controls[i] + controls[(i + 1) % count]) / 2;
            if (sides == Sides::Curved) {
                path.quadTo(controls[i], end);
                continue;
            }
            path.lineTo(apex(i));
            if (sides == Sides::Bent) {
                path.lineTo(end);
            }
        }
        path.closeSubpath();
    }
    return path;
}

void Contours::sign(TileSignatures& signatures, std::uint64_t look, double reach) const {
    tiles_.forEachSetTile([&](Tile tile) { signatures.add(tile, look); });
    const double margin = reach + signatures.smudge();
    for (const Loop& loop : loops_) {
        // Each piece of the outline bends towards one point, and its ends follow two more on either side.
        const std::size_t count = loop.points.size();
        std::array<QPointF, 5> around;
        std::array<std::uint64_t, 5> lots{};
        for (std::size_t i = 0; i < count + around.size() - 1; ++i) {
            std::shift_left(around.begin(), around.end(), 1);
            std::shift_left(lots.begin(), lots.end(), 1);
            around.back() = loop.points[i < count ? i : i - count];
            lots.back() = signedWith(look, around.back());
            if (i + 1 >= around.size()) {
                const QPointF from = (around[1] + around[2]) / 2;
                const QPointF to = (around[2] + around[3]) / 2;
                const auto [left, right] = std::minmax({from.x(), around[2].x(), to.x()});
                const auto [top, bottom] = std::minmax({from.y(), around[2].y(), to.y()});
                signatures.add(
                    QRectF(QPointF(left - margin, top - margin), QPointF(right + margin, bottom + margin)),
                    scramble(std::accumulate(lots.begin(), lots.end(), look)));
            }
        }
    }
}

void signCoats(TileSignatures& signatures, const std::vector<CoatedArea>& areas, std::uint64_t stratum) {
    for (const CoatedArea& area : areas) {
        std::uint64_t look = stratum;
        double reach = 0;
        for (const Coat& coat : area.coats) {
            look = signedWith(look, QPointF(coat.spread, coat.color.rgba()));
            reach = std::max(reach, std::abs(coat.spread));
        }
        area.contours.sign(signatures, look, reach);
    }
}

void paintCoats(QPainter& painter, const std::vector<CoatedArea>& areas, const QTransform& toPixels,
                const QRectF& visible) {
    for (const CoatedArea& area : areas) {
        for (const Coat& coat : area.coats) {
            area.contours.paint(painter, coat, toPixels, visible);
        }
    }
}

} // namespace lw::app
