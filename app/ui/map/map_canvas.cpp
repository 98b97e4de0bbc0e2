#include "app/ui/map/map_canvas.h"

#include "app/map_art/map_marks.h"
#include "app/paint/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace lw::app {
namespace {

constexpr int fitMargin = 6;

} // namespace

void paintTileCursor(QPainter& painter, const QPolygon& outline, const QColor& color, int width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, outline.size() > 4);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 170), width + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolygon(outline);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolygon(outline);
    painter.restore();
}

void paintTileCursor(QPainter& painter, const QRect& box, const QColor& color, int width) {
    paintTileCursor(painter, QPolygon(box), color, width);
}

MapCanvas::MapCanvas(const QString& accessibleName, QWidget* parent) : QWidget(parent) {
    setAccessibleName(accessibleName);
    setAccessibleDescription("Arrow keys select a tile, plus and minus zoom, and F fits the map.");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 160);
}

void MapCanvas::setMap(const MapPainter& map, const MapLook& look, MapOverlay overlay) {
    const bool resized = !map_ || map_->map().size != map.map().size ||
                         map_->map().shape != map.map().shape || map_->map().wraps != map.map().wraps;
    map_ = map;
    look_ = look;
    overlay_ = std::move(overlay);
    pictureCamera_.reset();
    if (resized) {
        area_.reset();
        setTiles(std::nullopt, std::nullopt);
        fit();
    }
    update();
}

void MapCanvas::setTool(CanvasTool* tool) {
    tool_ = tool;
    drag_ = Drag::None;
    update();
}

void MapCanvas::follow(const MapCanvas& other) {
    if (map_ && other.map_ && map()->size == other.map()->size && map()->shape == other.map()->shape) {
        camera_ = other.camera_;
        fitted_ = other.fitted_;
        hovered_ = other.hovered_;
        selected_ = other.selected_;
        update();
    }
}

void MapCanvas::selectArea(std::optional<TileRect> area) {
    area_ = area && map_ && area->clippedTo(map_->map().size) == *area ? area : std::nullopt;
    update();
}

void MapCanvas::fit() {
    fitted_ = true;
    if (map_) {
        camera_ = Camera::fitting(*map(), viewport(), qRound(fitMargin * devicePixelRatio()));
        update();
        emit cameraMoved();
    }
}

void MapCanvas::zoom(int steps) {
    moveCamera(camera_.zoomed(steps, QRect({}, viewport()).center()));
}

QPoint MapCanvas::centreOf(Tile tile) const {
    return (camera_.centreOf(tile, viewport().width() / 2) / devicePixelRatio()).toPoint();
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    updatePicture();
    QPainter painter(this);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.drawPixmap(0, 0, picture_);
    for (const Camera& repeat : camera_.repeatsIn(picture_.rect())) {
        painter.save();
        painter.translate(repeat.origin);
        paintCursors(painter);
        painter.restore();
    }
}

void MapCanvas::paintCursors(QPainter& painter) const {
    const TileGeometry geometry = camera_.geometry();
    if (pointedAt() && drag_ != Drag::Pan && (tool_ == nullptr || tool_->showsCatchment())) {
        paintCatchment(painter, *map(), camera_.tileSize, *pointedAt(),
                       hovered_ ? Qt::white : QColor(0xFFD84AU));
    }
    if (tool_ != nullptr && pointedAt() && drag_ != Drag::Pan) {
        painter.save();
        tool_->paintCursor(painter, camera_.tileSize, *pointedAt());
        painter.restore();
    } else if (hovered_ && drag_ != Drag::Pan) {
        paintTileCursor(painter, geometry.outlineOf(*hovered_), Qt::white, 1);
    }
    if (area_) {
        paintTileCursor(painter, geometry.boundsOf(*area_), Qt::white, 2);
    }
    if (selected_) {
        paintTileCursor(painter, geometry.outlineOf(*selected_), QColor(0xFFD84AU), 2);
    }
}

void MapCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (fitted_) {
        fit();
    } else {
        moveCamera(camera_);
    }
}

void MapCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        pictureCamera_.reset();
    }
    QWidget::changeEvent(event);
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    // Touchpads send fractions of a step.
    wheelRemainder_ += event->angleDelta().y();
    if (const int steps = wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
        moveCamera(camera_.zoomed(steps, devicePoint(event->position())));
    }
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    if (!map_ || event->button() == Qt::RightButton || drag_ != Drag::None) {
        return;
    }
    dragPoint_ = devicePoint(event->position());
    const std::optional<Tile> tile = tileUnder(event->position());
    if (event->button() != Qt::LeftButton) {
        drag_ = Drag::Pan;
    } else if (tool_ == nullptr && event->modifiers().testFlag(Qt::ShiftModifier)) {
        drag_ = Drag::Area;
    } else {
        dragRepeat_ = tile ? camera_.tileAt(dragPoint_).x - tile->x : 0;
        aimTool(dragPoint_);
        drag_ = tool_ != nullptr && tile && tool_->press(*tile) ? Drag::Tool : Drag::Undecided;
    }
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = devicePoint(event->position());
    if (drag_ == Drag::Undecided &&
        (point - dragPoint_).manhattanLength() >= QApplication::startDragDistance()) {
        drag_ = Drag::Pan;
    }
    if (drag_ == Drag::Pan) {
        setCursor(Qt::ClosedHandCursor);
        moveCamera(camera_.moved(point - std::exchange(dragPoint_, point)));
        return;
    }
    if (const Tile reached = aimTool(point); drag_ == Drag::Tool) {
        tool_->drag(reached);
    } else if (drag_ == Drag::Area) {
        const Tile start = camera_.tileAt(dragPoint_);
        const Tile from = shownAt(map()->size, camera_.period > 0, start);
        const Tile repeat{camera_.period > 0 ? start.x - from.x : 0, 0};
        const Tile to = nearestTile(camera_.tileAt(point) - repeat);
        area_ = {{std::min(from.x, to.x), std::min(from.y, to.y)},
                 {std::max(from.x, to.x), std::max(from.y, to.y)}};
        update();
    }
    setTiles(tileUnder(event->position()), selected_);
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Tile> tile = tileUnder(event->position());
    const Drag ended = std::exchange(drag_, Drag::None);
    std::optional<Tile> selected = tool_ == nullptr ? selected_ : std::nullopt;
    if (ended == Drag::Tool) {
        tool_->release(aimTool(devicePoint(event->position())));
    } else if (ended == Drag::Undecided && tool_ != nullptr && tile) {
        tool_->click(*tile);
    } else if (ended == Drag::Undecided) {
        area_.reset();
        selected = tile == selected_ ? std::nullopt : tile;
    }
    unsetCursor();
    setTiles(tile, selected);
    update();
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Tile> tile = tileUnder(event->position());
    if (tool_ == nullptr && tile && event->button() == Qt::LeftButton) {
        emit activated(*tile);
    } else {
        mousePressEvent(event);
    }
}

void MapCanvas::leaveEvent(QEvent* /*event*/) {
    setTiles(std::nullopt, selected_);
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    if (tool_ != nullptr && pointedAt() && tool_->key(event->key(), *pointedAt())) {
        update();
        return;
    }
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
        return stepSelection({-stride, 0});
    case Qt::Key_Right:
        return stepSelection({stride, 0});
    case Qt::Key_Up:
        return stepSelection({0, -stride});
    case Qt::Key_Down:
        return stepSelection({0, stride});
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoom(1);
    case Qt::Key_Minus:
        return zoom(-1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const std::optional<Tile> tile = pointedAt()) {
            emit activated(*tile);
        }
        return;
    case Qt::Key_Escape:
        area_.reset();
        update();
        return setTiles(hovered_, std::nullopt);
    default:
        QWidget::keyPressEvent(event);
    }
}

QSize MapCanvas::viewport() const {
    return {qCeil(width() * devicePixelRatio()), qCeil(height() * devicePixelRatio())};
}

Tile MapCanvas::nearestTile(Tile tile) const {
    return shownAt(map()->size, false, tile);
}

std::optional<Tile> MapCanvas::tileUnder(QPointF point) const {
    const Tile tile = camera_.tileAt(devicePoint(point));
    if (camera_.period > 0) {
        return map()->tileAt(tile);
    }
    return map_ && map()->size.contains(tile) ? std::optional(tile) : std::nullopt;
}

Tile MapCanvas::aimTool(QPoint point) {
    if (tool_ == nullptr || !map_) {
        return {};
    }
    const Tile position = camera_.tileAt(point);
    if (tool_->pointWithin(point - camera_.origin - camera_.geometry().centreOf(position))) {
        update();
    }
    return {camera_.period > 0 ? position.x - dragRepeat_ : nearestTile(position).x, nearestTile(position).y};
}

void MapCanvas::moveCamera(const Camera& camera) {
    if (map_) {
        camera_ = camera.keptInSight(*map(), viewport());
        fitted_ = false;
        update();
        emit cameraMoved();
    }
}

void MapCanvas::setTiles(std::optional<Tile> hovered, std::optional<Tile> selected) {
    if (hovered != hovered_ || selected != selected_) {
        hovered_ = hovered;
        selected_ = selected;
        update();
        emit tileChanged();
    }
}

void MapCanvas::stepSelection(Tile step) {
    if (!map_) {
        return;
    }
    select(selected_ ? map()->tileAt(*selected_ + step).value_or(nearestTile(*selected_ + step))
                     : shownAt(map()->size, map()->wraps, camera_.tileAt(QRect({}, viewport()).center())));
}

void MapCanvas::select(Tile tile) {
    const QRect view({}, viewport());
    setTiles(std::nullopt, tile);
    const QPoint centre = camera_.centreOf(tile, view.center().x()).toPoint();
    if (const int half = camera_.tileSize / 2;
        !view.adjusted(half, half, 1 - half, 1 - half).contains(centre)) {
        moveCamera(camera_.moved(view.center() - centre));
    }
}

void MapCanvas::updatePicture() {
    if (picture_.size() != viewport()) {
        picture_ = QPixmap(viewport());
        pictureCamera_.reset();
    }
    QRegion stale(picture_.rect());
    if (pictureCamera_ && pictureCamera_->tileSize == camera_.tileSize &&
        pictureCamera_->period == camera_.period) {
        const QPoint shift = camera_.origin - pictureCamera_->origin;
        picture_.scroll(shift.x(), shift.y(), picture_.rect());
        stale -= picture_.rect().translated(shift);
    }
    pictureCamera_ = camera_;
    for (const QRect& area : stale) {
        QPainter painter(&picture_);
        QRegion margins(area);
        for (const Camera& repeat : map_ ? camera_.repeatsIn(area) : std::vector<Camera>()) {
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
}

} // namespace lw::app
