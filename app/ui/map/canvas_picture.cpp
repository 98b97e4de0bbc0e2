#include "app/ui/map/canvas_picture.h"

#include "app/paint/theme.h"

#include <QPainter>

namespace lw::app {
namespace {

/// More would take longer than painting everything.
constexpr std::size_t mostOutdatedPatches = 48;
/// A smaller share of the view, such as what lies under a label, isn't worth filling the pixmap for.
constexpr int scrapsAView = 8;

bool differsOnlyInTerrain(const Map& before, const Map& after) {
    if (before.markers != after.markers) {
        return false;
    }
    Map changed = before;
    changed.layers.front().cells = after.terrain().cells;
    changed.warnings = after.warnings;
    return changed == after;
}

bool keepsPixelsWhole(const QTransform& transform) {
    return !transform.isScaling() &&
           QPointF(transform.dx(), transform.dy()) == QPointF(transform.dx(), transform.dy()).toPoint();
}

} // namespace

std::optional<std::vector<TileRect>> CanvasPicture::show(MapPainter map, const MapLook& look,
                                                         MapOverlay overlay) {
    std::optional<TileSignatures> signatures;
    isNew_ = !map_ || !differsOnlyInTerrain(map_->map(), map.map());
    if (!isNew_ && camera_ && look == look_ && !overlay && !overlay_) {
        signatures = signaturesOf(map);
        signatures_ = signatures && !signatures_ ? signaturesOf(*map_) : std::move(signatures_);
    }
    std::optional<std::vector<TileRect>> patches;
    if (signatures && signatures_) {
        BitPlane changed(map.map().size);
        signatures->markChanges(*signatures_, changed);
        patches = rectanglesOver(changed);
        outdated_.insert(outdated_.end(), patches->begin(), patches->end());
    }
    map_ = std::move(map);
    look_ = look;
    overlay_ = std::move(overlay);
    signatures_ = std::move(signatures);
    if (!patches || outdated_.size() > mostOutdatedPatches) {
        forget();
        return std::nullopt;
    }
    return patches;
}

void CanvasPicture::forget() {
    camera_.reset();
    signatures_.reset();
    outdated_.clear();
}

const QPixmap& CanvasPicture::seenBy(const Camera& camera, QSize viewport) {
    if (pixmap_.size() != viewport) {
        pixmap_ = QPixmap(viewport);
        forget();
    }
    QRegion stale(pixmap_.rect());
    if (camera_ && camera_->tileSize == camera.tileSize && camera_->period == camera.period) {
        const QPoint shift = camera.origin - camera_->origin;
        pixmap_.scroll(shift.x(), shift.y(), pixmap_.rect());
        stale -= pixmap_.rect().translated(shift);
    }
    if (std::exchange(camera_, camera) != camera) {
        signatures_.reset();
    }
    QPainter painter(&pixmap_);
    for (const QRect& area : stale) {
        paint(painter, camera, area);
    }
    for (const TileRect patch : std::exchange(outdated_, {})) {
        paint(painter, camera, camera.rectOf(patch) & pixmap_.rect());
    }
    return pixmap_;
}

void CanvasPicture::paintOn(QPainter& painter, const Camera& camera, QSize viewport, const QRect& area) {
    const bool isScrap = scrapsAView * area.width() * area.height() < viewport.width() * viewport.height();
    const bool skipsPixmap = isScrap ? !camera_ : std::exchange(isNew_, false);
    if (skipsPixmap && keepsPixelsWhole(painter.deviceTransform())) {
        paint(painter, camera, area);
    } else {
        painter.drawPixmap(0, 0, seenBy(camera, viewport));
    }
}

std::optional<TileSignatures> CanvasPicture::signaturesOf(const MapPainter& map) const {
    return camera_ && !map.map().wraps
               ? map.signatures(look_, camera_->tileSize, camera_->tilesIn(pixmap_.rect()))
               : std::nullopt;
}

void CanvasPicture::paint(QPainter& painter, const Camera& camera, const QRect& area) const {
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

} // namespace lw::app
