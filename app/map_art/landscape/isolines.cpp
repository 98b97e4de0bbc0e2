#include "app/map_art/landscape/isolines.h"

#include <QPolygonF>

#include <algorithm>
#include <array>
#include <cmath>

namespace lw::app {
namespace {

constexpr std::array<Tile, 4> isolineHeadings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

QPolygonF thinnedLoop(const QPolygonF& loop, double tolerance) {
    QPolygonF kept{loop.front()};
    qsizetype anchor = 0;
    for (qsizetype end = 2; end < loop.size(); ++end) {
        const QPointF along = loop[end] - loop[anchor];
        const double allowed = tolerance * std::hypot(along.x(), along.y());
        if (std::any_of(loop.begin() + anchor + 1, loop.begin() + end, [&](QPointF point) {
                const QPointF away = point - loop[anchor];
                return std::abs(along.x() * away.y() - along.y() * away.x()) > allowed;
            })) {
            anchor = end - 1;
            kept += loop[anchor];
        }
    }
    return kept << loop.back();
}

} // namespace

QPainterPath shapeAboveZero(std::span<const float> values, GridSize lattice, const QRectF& box,
                            double tolerance) {
    const auto isInside = [&](Tile at) { return lattice.contains(at) && values[lattice.indexOf(at)] > 0; };
    const auto crossing = [&](Tile inside, Tile outward) {
        const float value = values[lattice.indexOf(inside)];
        const double share = lattice.contains(inside + outward)
                                 ? value / (value - values[lattice.indexOf(inside + outward)])
                                 : 0;
        return box.topLeft() + QPointF((inside.x + share * outward.x) * box.width() / (lattice.width - 1),
                                       (inside.y + share * outward.y) * box.height() / (lattice.height - 1));
    };
    QPainterPath path;
    std::vector<bool> northTraced(values.size());
    forEachTile(lattice, [&](Tile start) {
        if (values[lattice.indexOf(start)] <= 0 || isInside(start + Tile{0, -1}) ||
            northTraced[lattice.indexOf(start)]) {
            return;
        }
        QPolygonF loop;
        Tile at = start;
        std::size_t heading = 0;
        do {
            const Tile outward = isolineHeadings[(heading + 3) % 4];
            if (heading == 0) {
                northTraced[lattice.indexOf(at)] = true;
            }
            loop += crossing(at, outward);
            const Tile ahead = at + isolineHeadings[heading];
            if (!isInside(ahead)) {
                heading = (heading + 1) % 4;
            } else if (isInside(ahead + outward)) {
                at = ahead + outward;
                heading = (heading + 3) % 4;
            } else {
                at = ahead;
            }
        } while (at != start || heading != 0);
        path.addPolygon(thinnedLoop(loop, tolerance));
        path.closeSubpath();
    });
    return path;
}

} // namespace lw::app
