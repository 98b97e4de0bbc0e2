#include "app/editor/map/camera.h"

#include <QtMath>

namespace lw::app {
namespace {

constexpr int largestTile = 192;
constexpr double zoomPerStep = 1.2;
constexpr int alwaysInSight = 80;

} // namespace

Camera Camera::fitting(GridSize map, QSize viewport, int margin) {
    const int tileSize = std::clamp(
        std::min((viewport.width() - 2 * margin) / map.width, (viewport.height() - 2 * margin) / map.height),
        1, largestTile);
    return {tileSize,
            {(viewport.width() - map.width * tileSize) / 2, (viewport.height() - map.height * tileSize) / 2}};
}

Camera Camera::zoomed(int steps, QPoint anchor) const {
    const double wanted = tileSize * std::pow(zoomPerStep, std::clamp(steps, -30, 30));
    const int size = std::clamp(steps > 0 ? qCeil(wanted) : qFloor(wanted), 1, largestTile);
    return {size, anchor - (anchor - origin) * (static_cast<double>(size) / tileSize)};
}

Camera Camera::keptInSight(GridSize map, QSize viewport) const {
    const auto keep = [](int start, int length, int room) {
        const int sliver = std::min({alwaysInSight, length, room});
        return std::clamp(start, sliver - length, room - sliver);
    };
    return {tileSize,
            {keep(origin.x(), map.width * tileSize, viewport.width()),
             keep(origin.y(), map.height * tileSize, viewport.height())}};
}

Tile Camera::tileAt(QPoint point) const {
    const QPointF tiles = QPointF(point - origin) / tileSize;
    return {qFloor(tiles.x()), qFloor(tiles.y())};
}

QRect Camera::rectOf(TileRect tiles) const {
    return {origin + QPoint(tiles.first.x, tiles.first.y) * tileSize,
            QSize(tiles.size().width, tiles.size().height) * tileSize};
}

} // namespace lw::app
