#include "app/ui/map/canvas_picture.h"

#include "app/paint/theme.h"

#include <QPainter>

namespace lw::app {
namespace {

/// More would take longer than painting everything.
constexpr std::size_t mostOutdatedPatches = 48;

bool differsOnlyInTerrain(Map before, const Map& after) {
    before.layers.front().cells = after.terrain().cells;
    before.warnings = after.warnings;
    return before == after;
}

} // namespace

std::optional<std::vector<TileRect>> CanvasPicture::show(MapPainter map, const MapLook& look,
                                                         MapOverlay overlay) {
    std::optional<TileSignatures> signatures;
    if (camera_ && map_ && look == look_ && !overlay && !overlay_ &&
        differsOnlyInTerrain(map_->map(), map.map())) {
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
    for (const QRect& area : stale) {
        paint(camera, area);
    }
    for (const TileRect patch : std::exchange(outdated_, {})) {
        paint(camera, camera.rectOf(patch) & pixmap_.rect());
    }
    return pixmap_;
}

std::optional<TileSignatures> CanvasPicture::signaturesOf(const MapPainter& map) const {
    return camera_ && !map.map().wraps
               ? map.signatures(look_, camera_->tileSize, camera_->tilesIn(pixmap_.rect()))
               : std::nullopt;
}

void CanvasPicture::paint(const Camera& camera, const QRect& area) {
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

} // namespace lw::app
