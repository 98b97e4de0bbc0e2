#pragma once

#include "app/map_art/map_painter.h"
#include "app/ui/map/camera.h"

#include <QPixmap>

#include <optional>

namespace lw::app {

/// A canvas's map as last painted. Panning shifts it and paints only the strips that come into view, and a
/// change of terrain paints only the tiles that look different.
class CanvasPicture {
public:
    /// Gives the tiles that now look different; nothing if that may be all of them.
    std::optional<std::vector<TileRect>> show(MapPainter map, const MapLook& look, MapOverlay overlay);
    /// Null until there is one.
    const Map* map() const { return map_ ? &map_->map() : nullptr; }
    /// Has all of it painted again.
    void forget();

    const QPixmap& seenBy(const Camera& camera, QSize viewport);
    /// Paints at least this area of that, in device pixels.
    void paintOn(QPainter& painter, const Camera& camera, QSize viewport, const QRect& area);

private:
    std::optional<TileSignatures> signaturesOf(const MapPainter& map) const;
    void paint(QPainter& painter, const Camera& camera, const QRect& area) const;

    std::optional<MapPainter> map_;
    MapLook look_;
    MapOverlay overlay_;
    /// A wholly new map is often the next of many, so it goes into the pixmap only if it is painted twice.
    bool isNew_ = false;
    QPixmap pixmap_;
    /// The one that the pixmap was painted for.
    std::optional<Camera> camera_;
    /// Of the map, as that camera sees it.
    std::optional<TileSignatures> signatures_;
    /// Still painted as an earlier map had them.
    std::vector<TileRect> outdated_;
};

} // namespace lw::app
