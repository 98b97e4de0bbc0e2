#include "app/ui/annotate/annotation_field.h"
#include "app/ui/annotate/annotation_strip.h"
#include "app/ui/annotate/annotator.h"
#include "app/ui/map/map_canvas.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>

// What the pointer and the keys do while a canvas is being annotated.
namespace lw::app {
namespace {

using GripPart = AnnotationCover::Grip::Part;

std::optional<Tile> stepOfArrowKey(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Tile{-1, 0};
    case Qt::Key_Right:
        return Tile{1, 0};
    case Qt::Key_Up:
        return Tile{0, -1};
    case Qt::Key_Down:
        return Tile{0, 1};
    default:
        return std::nullopt;
    }
}

} // namespace

bool Annotator::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        canvas_.reserveBelow(strip_->place());
    }
    if (!action_->isChecked()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        // The canvas still follows the tile under the pointer.
        move(devicePoint(*static_cast<QMouseEvent*>(event)));
        return false;
    case QEvent::MouseButtonRelease:
        return release(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonDblClick:
        return doubleClick(*static_cast<QMouseEvent*>(event));
    case QEvent::ShortcutOverride:
        // Otherwise the R of a word would choose a random seed.
        event->setAccepted(startsWords(*static_cast<QKeyEvent*>(event)));
        return event->isAccepted();
    case QEvent::KeyPress:
        return key(*static_cast<QKeyEvent*>(event));
    case QEvent::Hide:
        if (!event->spontaneous()) {
            action_->setChecked(false);
        }
        return false;
    default:
        return false;
    }
}

bool Annotator::press(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::ShiftModifier)) {
        return drag_.has_value();
    }
    if (isStretching()) {
        editor_.saveDraft("Add");
        return true;
    }
    Drag drag{.from = devicePoint(event), .hadSelection = editor_.selected().has_value()};
    drag.grip = cover_.gripAt(drag.from);
    editor_.select(drag.grip ? std::optional(drag.grip->index) : std::nullopt);
    const std::optional<Tile> tile = tileAt(drag.from);
    const Camera& camera = canvas_.camera();
    if (drag.grip) {
        const Tile gripped =
            drag.grip->part == GripPart::To ? drag.grip->annotation.to : drag.grip->annotation.at;
        drag.offset = drag.from - camera.origin - camera.geometry().centreOf(gripped).toPoint();
    } else if (tile && strip_->tool() != Annotation::Type::Label && startAt(*tile)) {
        drag.grip = {*editor_.selected(), GripPart::To, *editor_.current()};
        // On a repeat of a world that wraps.
        drag.offset = {(camera.tileAt(drag.from).x - tile->x) * camera.tileSize, 0};
        drag.draws = true;
    }
    drag_ = drag;
    return true;
}

void Annotator::move(QPoint point) {
    if (!drag_) {
        const bool overOne = !isStretching() && cover_.gripAt(point);
        return canvas_.setCursor(overOne          ? Qt::SizeAllCursor
                                 : strip_->tool() ? Qt::CrossCursor
                                                  : Qt::ArrowCursor);
    }
    drag_->moved =
        drag_->moved || (point - drag_->from).manhattanLength() >= QApplication::startDragDistance();
    if (!drag_->moved) {
        return;
    }
    if (!drag_->grip) {
        return canvas_.moveCamera(canvas_.camera().moved(point - std::exchange(drag_->from, point)));
    }
    const Tile reached = canvas_.camera().tileAt(point - drag_->offset);
    Annotation draft = drag_->grip->annotation;
    if (drag_->grip->part == GripPart::Whole) {
        draft = movedWithin(draft, reached - draft.at, editor_.size());
    } else {
        (drag_->grip->part == GripPart::At ? draft.at : draft.to) = shownAt(editor_.size(), false, reached);
    }
    editor_.setDraft(draft);
}

bool Annotator::release(const QMouseEvent& event) {
    if (!drag_ || event.button() != Qt::LeftButton) {
        return drag_.has_value();
    }
    const Drag ended = *std::exchange(drag_, std::nullopt);
    const std::optional<Tile> tile = tileAt(ended.from);
    if (ended.moved) {
        editor_.saveDraft(ended.grip && ended.grip->part == GripPart::Whole ? "Move" : "Reshape");
    } else if (ended.draws && ended.hadSelection) {
        // That click only let go of the selection.
        editor_.dropDraft();
    } else if (ended.draws) {
        showState();
    } else if (!ended.grip && tile && strip_->tool() == Annotation::Type::Label) {
        startAt(*tile);
    }
    return true;
}

bool Annotator::doubleClick(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        return false;
    }
    if (const auto grip = editor_.hasDraft() ? std::nullopt : cover_.gripAt(devicePoint(event))) {
        editor_.select(grip->index);
        startTyping();
    }
    return true;
}

bool Annotator::key(QKeyEvent& event) {
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool enters = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const bool holdsOne = editor_.selected() && !editor_.hasDraft();
    const std::optional<Tile> step = stepOfArrowKey(event.key());
    if (event.key() == Qt::Key_Escape) {
        escape();
    } else if (drag_) {
        return true;
    } else if (enters && isStretching()) {
        editor_.saveDraft("Add");
    } else if (event.key() == Qt::Key_Space) {
        selectNext(shifted);
    } else if (holdsOne && step) {
        editor_.nudge(*step, shifted);
    } else if (holdsOne && (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace)) {
        editor_.removeSelected();
    } else if (holdsOne && (enters || event.key() == Qt::Key_F2)) {
        startTyping();
    } else if (startsWords(event)) {
        startTyping();
        field_->insert(event.text());
    } else if (enters) {
        startAt(canvas_.pointedAt().value_or(Tile{editor_.size().width / 2, editor_.size().height / 2}));
    } else {
        return false;
    }
    return true;
}

void Annotator::escape() {
    drag_.reset();
    if (editor_.hasDraft()) {
        editor_.dropDraft();
    } else if (editor_.selected()) {
        editor_.select(std::nullopt);
    } else {
        action_->setChecked(false);
    }
}

void Annotator::selectNext(bool backwards) {
    editor_.dropDraft();
    if (const std::size_t count = editor_.count(); count > 0) {
        const std::size_t from = editor_.selected().value_or(backwards ? 0 : count - 1);
        editor_.select((from + (backwards ? count - 1 : 1)) % count);
        if (const Tile tile = editor_.shown()[*editor_.selected()].at;
            !canvas_.rect().contains(canvas_.centreOf(tile))) {
            canvas_.select(tile);
        }
    }
}

bool Annotator::startsWords(const QKeyEvent& event) const {
    return editor_.selected() && !editor_.hasDraft() && !event.text().isEmpty() &&
           event.text().front().isLetterOrNumber() &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

QPoint Annotator::devicePoint(const QMouseEvent& event) const {
    return (event.position() * canvas_.devicePixelRatio()).toPoint();
}

std::optional<Tile> Annotator::tileAt(QPoint point) const {
    const Tile tile = canvas_.camera().tileAt(point);
    return canvas_.camera().period > 0     ? canvas_.map()->tileAt(tile)
           : editor_.size().contains(tile) ? std::optional(tile)
                                           : std::nullopt;
}

} // namespace lw::app
