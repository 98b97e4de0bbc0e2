#include "app/ui/map/map_canvas.h"

#include "app/map_art/map_marks.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace lw::app {
namespace {

constexpr int fitMargin = 6;

} // namespace

MapCanvas::MapCanvas(const QString& accessibleName, QWidget* parent) : QWidget(parent) {
    setAccessibleName(accessibleName);
    setAccessibleDescription("Arrow keys select a tile, plus and minus zoom, and F fits the map.");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 160);
}

void MapCanvas::setMap(const MapPainter& map, const MapLook& look, MapOverlay overlay) {
    const Map* old = this->map();
    const bool resized = old == nullptr || old->size != map.map().size || old->shape != map.map().shape ||
                         old->wraps != map.map().wraps;
    const auto patches = picture_.show(map, look, std::move(overlay));
    if (resized) {
        area_.reset();
        setTiles(std::nullopt, std::nullopt);
        fit();
    }
    // A tool's cursor may depend on any tile.
    if (!patches || tool_ != nullptr) {
        return update();
    }
    const QTransform toWidget = QTransform::fromScale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    for (const TileRect patch : *patches) {
        update(toWidget.mapRect(QRectF(camera_.rectOf(patch))).toAlignedRect() + QMargins(1, 1, 1, 1));
    }
}

void MapCanvas::setTool(CanvasTool* tool) {
    chosenTool_ = tool;
    pauseTool(paused_);
}

void MapCanvas::pauseTool(bool paused) {
    paused_ = paused;
    tool_ = paused ? nullptr : chosenTool_;
    drag_ = Drag::None;
    update();
}

void MapCanvas::reserveBelow(int pixels) {
    if (std::exchange(reserved_, pixels) != pixels && fitted_) {
        fit();
    }
}

void MapCanvas::follow(const MapCanvas& other) {
    if (map() != nullptr && other.map() != nullptr && map()->size == other.map()->size &&
        map()->shape == other.map()->shape) {
        camera_ = other.camera_;
        fitted_ = other.fitted_;
        hovered_ = other.hovered_;
        selected_ = other.selected_;
        update();
    }
}

void MapCanvas::selectArea(std::optional<TileRect> area) {
    area_ = area && map() != nullptr && area->clippedTo(map()->size) == *area ? area : std::nullopt;
    update();
}

void MapCanvas::fit() {
    fitted_ = true;
    if (map() != nullptr) {
        camera_ = Camera::fitting(*map(), viewport() - QSize(0, qRound(reserved_ * devicePixelRatio())),
                                  qRound(fitMargin * devicePixelRatio()));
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

void MapCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    picture_.paintOn(painter, camera_, viewport(),
                     painter.transform().inverted().mapRect(QRectF(event->rect())).toAlignedRect());
    for (const Camera& repeat : camera_.repeatsIn(QRect({}, viewport()))) {
        painter.save();
        painter.translate(repeat.origin);
        paintCursors(painter);
        if (cover_) {
            cover_(painter);
        }
        painter.restore();
    }
}

void MapCanvas::paintCursors(QPainter& painter) const {
    const TileGeometry geometry = camera_.geometry();
    if (pointedAt() && drag_ != Drag::Pan && !paused_ && (tool_ == nullptr || tool_->showsCatchment())) {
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
        picture_.forget();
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
    if (map() == nullptr || event->button() == Qt::RightButton || drag_ != Drag::None) {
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
    return map() != nullptr && map()->size.contains(tile) ? std::optional(tile) : std::nullopt;
}

Tile MapCanvas::aimTool(QPoint point) {
    if (tool_ == nullptr || map() == nullptr) {
        return {};
    }
    const Tile position = camera_.tileAt(point);
    if (tool_->pointWithin(point - camera_.origin - camera_.geometry().centreOf(position))) {
        update();
    }
    return {camera_.period > 0 ? position.x - dragRepeat_ : nearestTile(position).x, nearestTile(position).y};
}

void MapCanvas::moveCamera(const Camera& camera) {
    if (map() != nullptr) {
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
    if (map() == nullptr) {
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

} // namespace lw::app
