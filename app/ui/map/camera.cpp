#include "app/ui/map/camera.h"

#include <QtMath>

namespace lw::app {
namespace {

constexpr int largestTile = 192;
constexpr double zoomPerStep = 1.2;
constexpr int alwaysInSight = 80;

} // namespace

Camera Camera::fitting(const Map& map, QSize viewport, int margin) {
    const QSize room = viewport - 2 * QSize(margin, margin);
    const int tileSize = std::clamp(TileGeometry::largestFitting(map.shape, map.size, room), 1, largestTile);
    const QSize spare = viewport - TileGeometry(map.shape, tileSize).sizeOf(map.size);
    return {tileSize, {spare.width() / 2, spare.height() / 2}, map.shape};
}

Camera Camera::zoomed(int steps, QPoint anchor) const {
    const double wanted = tileSize * std::pow(zoomPerStep, std::clamp(steps, -30, 30));
    const int size = std::clamp(steps > 0 ? qCeil(wanted) : qFloor(wanted), 1, largestTile);
    return {size, anchor - (anchor - origin) * (static_cast<double>(size) / tileSize), shape, period};
}

Camera Camera::keptInSight(const Map& map, QSize viewport) const {
    const auto keep = [](int start, int length, int room) {
        const int sliver = std::min({alwaysInSight, length, room});
        return std::clamp(start, sliver - length, room - sliver);
    };
    const QSize size = geometry().sizeOf(map.size);
    return {tileSize,
            {map.wraps ? origin.x() % (map.size.width * tileSize)
                       : keep(origin.x(), size.width(), viewport.width()),
             keep(origin.y(), size.height(), viewport.height())},
            shape,
            map.wraps ? map.size.width : 0};
}

std::vector<Camera> Camera::repeatsIn(const QRect& area) const {
    if (period == 0) {
        return {*this};
    }
    const int step = period * tileSize;
    std::vector<Camera> repeats;
    for (int x = origin.x() + step * qFloor(1.0 * (area.left() - tileSize - origin.x()) / step);
         x <= area.right(); x += step) {
        repeats.push_back({tileSize, {x, origin.y()}, shape, period});
    }
    return repeats;
}

QPointF Camera::centreOf(Tile tile, int x) const {
    const QPointF centre = geometry().centreOf(tile) + origin;
    const int step = period * tileSize;
    return centre + QPointF(period == 0 ? 0 : step * qRound((x - centre.x()) / step), 0);
}

} // namespace lw::app
