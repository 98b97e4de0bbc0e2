#include "app/ui/map/canvas_picture.h"

#include "app/paint/theme.h"

#include <QPainter>

namespace lw::app {

void CanvasPicture::show(const MapPainter& map, const MapLook& look, MapOverlay overlay) {
    map_ = map;
    look_ = look;
    overlay_ = std::move(overlay);
    forget();
}

const QPixmap& CanvasPicture::seenBy(const Camera& camera, QSize viewport) {
    if (pixmap_.size() != viewport) {
        pixmap_ = QPixmap(viewport);
        camera_.reset();
    }
    QRegion stale(pixmap_.rect());
    if (camera_ && camera_->tileSize == camera.tileSize && camera_->period == camera.period) {
        const QPoint shift = camera.origin - camera_->origin;
        pixmap_.scroll(shift.x(), shift.y(), pixmap_.rect());
        stale -= pixmap_.rect().translated(shift);
    }
    camera_ = camera;
    for (const QRect& area : stale) {
        QPainter painter(&pixmap_);
        QRegion margins(area);
        for (const Camera& repeat : map_ ? camera.repeatsIn(area) : std::vector<Camera>()) {
            const QRect ground = repeat.rectOf(TileRect::at({}, map()->size)) & area;
            if (ground.isEmpty()) {
                continue;
            }
            margins -= ground;
            painter.save();
            painter.setClipRect(ground);
            painter.translate(repeat.origin);
            map_->paint(painter, look_, repeat.tileSize, repeat.tilesIn(ground));
            if (overlay_) {
                overlay_(painter, repeat.tileSize, repeat.tilesIn(ground));
            }
            painter.restore();
        }
        for (const QRect& margin : margins) {
            painter.fillRect(margin, Theme::current().backdrop);
        }
    }
    return pixmap_;
}

} // namespace lw::app
