#pragma once

#include "app/map_art/map_painter.h"
#include "app/ui/map/camera.h"

#include <QPixmap>

#include <optional>

namespace lw::app {

/// A canvas's map as last painted. Panning shifts it and paints only the strips that come into view.
class CanvasPicture {
public:
    void show(const MapPainter& map, const MapLook& look, MapOverlay overlay);
    /// Null until there is one.
    const Map* map() const { return map_ ? &map_->map() : nullptr; }
    /// Has all of it painted again.
    void forget() { camera_.reset(); }

    const QPixmap& seenBy(const Camera& camera, QSize viewport);

private:
    std::optional<MapPainter> map_;
    MapLook look_;
    MapOverlay overlay_;
    QPixmap pixmap_;
    std::optional<Camera> camera_;
};

} // namespace lw::app
