#include "app/ui/annotate/annotator.h"

#include "app/paint/qt_values.h"
#include "app/ui/annotate/annotation_field.h"
#include "app/ui/annotate/annotation_strip.h"
#include "app/ui/appearance.h"
#include "app/ui/map/map_canvas.h"

#include <QAction>
#include <QApplication>

namespace lw::app {
namespace {

QAction* makeAnnotateAction(QObject* parent) {
    auto* action = new QAction(themedIcon("annotate"), "Annotat&e", parent);
    action->setCheckable(true);
    action->setShortcut(Qt::Key_A);
    action->setIconVisibleInMenu(false);
    action->setToolTip("Draw labels, arrows and areas on this map, for its figures (A)");
    return action;
}

/// Watches the whole application, since a panel's buttons keep their clicks to themselves.
class OffAtClickIn final : public QObject {
public:
    OffAtClickIn(QWidget& panel, QAction& action) : QObject(&action), panel_(panel), action_(action) {
        connect(&action, &QAction::toggled, this,
                [this](bool on) { on ? qApp->installEventFilter(this) : qApp->removeEventFilter(this); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress &&
            panel_.isAncestorOf(qobject_cast<QWidget*>(watched))) {
            action_.setChecked(false);
        }
        return false;
    }

private:
    QWidget& panel_;
    QAction& action_;
};

} // namespace

Annotator::Annotator(std::unique_ptr<AnnotationKeeper> keeper, MapCanvas& canvas)
    : QObject(&canvas), keeper_(std::move(keeper)), canvas_(canvas), editor_(*keeper_),
      cover_(editor_, canvas), action_(makeAnnotateAction(this)),
      strip_(new AnnotationStrip(*action_, &canvas)), field_(new AnnotationField(&canvas, *strip_)) {
    canvas.addAction(action_);
    canvas.installEventFilter(this);
    canvas.setCover([this](QPainter& painter) {
        using Use = AnnotationCover::Use;
        cover_.paint(painter, field_->isOpen()       ? Use::Typing
                              : action_->isChecked() ? Use::Annotating
                                                     : Use::Looking);
    });
    connect(action_, &QAction::toggled, this, &Annotator::setOpen);
    connect(&editor_, &AnnotationEditor::changed, this, &Annotator::showState);
    connect(&editor_, &AnnotationEditor::remarked, this,
            [this](const QString& remark) { strip_->setHint(remark, true); });
    connect(&canvas, &MapCanvas::tileChanged, this, &Annotator::stretch);
    connect(&canvas, &MapCanvas::cameraMoved, this, [this] {
        if (field_->isOpen()) {
            showState();
        }
    });
    connect(strip_, &AnnotationStrip::toolChosen, this, [this] {
        finishTyping();
        editor_.select(std::nullopt);
        if (!strip_->isAncestorOf(canvas_.window()->focusWidget())) {
            canvas_.setFocus();
        }
    });
    connect(strip_, &AnnotationStrip::inkChosen, this, &Annotator::recolour);
    connect(strip_, &AnnotationStrip::deleteRequested, this, [this] {
        editor_.dropDraft();
        editor_.removeSelected();
    });
    connect(field_, &AnnotationField::finished, this, &Annotator::finishTyping);
    connect(field_, &AnnotationField::cancelled, &editor_, &AnnotationEditor::dropDraft);
    connect(field_, &QLineEdit::textEdited, this, [this] {
        Annotation draft = *editor_.current();
        draft.text = field_->words();
        editor_.setDraft(draft);
    });
    connect(
        field_, &QLineEdit::inputRejected, this,
        [this] {
            strip_->setHint(QString("An annotation has at most %1 characters.").arg(maxAnnotationLetters),
                            true);
        },
        Qt::QueuedConnection);
}

void Annotator::giveWayTo(QWidget& otherTools) {
    new OffAtClickIn(otherTools, *action_);
}

void Annotator::setOpen(bool open) {
    finishTyping();
    editor_.select(std::nullopt);
    canvas_.pauseTool(open);
    canvas_.unsetCursor();
    canvas_.setFocus();
    canvas_.reserveBelow(strip_->place());
}

void Annotator::showState() {
    if (!editor_.hasDraft()) {
        field_->dismiss();
    }
    if (drag_ && drag_->grip && !editor_.selected()) {
        drag_.reset();
    }
    if (const double ratio = canvas_.devicePixelRatio(); field_->isOpen()) {
        constexpr int smallestTyped = 12;
        field_->standIn((cover_.middleOfWords() / ratio).toPoint(), editor_.current()->ink,
                        std::max(qRound(cover_.lettering() / ratio), smallestTyped));
    }
    strip_->showSelected(editor_.current());
    strip_->setHint(hint());
    canvas_.update();
}

QString Annotator::hint() const {
    const std::optional<Annotation> current = editor_.current();
    if (field_->isOpen()) {
        return "Type its words · Enter keeps them · Esc cancels";
    }
    if (isStretching()) {
        return "Click its other end, or use the arrow keys and Enter";
    }
    if (current && editor_.isOffTheMap(*editor_.selected())) {
        return "Off the map at this size, so in no figure · drag it back";
    }
    if (current) {
        return current->type == Annotation::Type::Label ? "Drag or arrow keys move it · Enter edits it"
               : current->text.empty()                  ? "Type to give it words · drag it, or its dots"
                                                        : "Drag it, or its dots · Enter edits its words";
    }
    constexpr std::array hints{"Click where a label goes, then type", "Drag from an arrow's tail to its head",
                               "Drag across an area to outline it"};
    return strip_->tool() ? hints[static_cast<std::size_t>(*strip_->tool())]
                          : "Click an annotation, or press Space for the next";
}

bool Annotator::startAt(Tile tile) {
    const std::optional<Annotation::Type> type = strip_->tool();
    if (!type || !editor_.startDraft({*type, tile, tile, {}, strip_->ink()})) {
        return false;
    }
    if (type == Annotation::Type::Label) {
        startTyping();
    }
    return true;
}

bool Annotator::isStretching() const {
    return editor_.hasDraft() && !drag_ && !field_->isOpen();
}

void Annotator::stretch() {
    if (const std::optional<Tile> tile = canvas_.pointedAt(); tile && isStretching()) {
        Annotation draft = *editor_.current();
        draft.to = *tile;
        editor_.setDraft(draft);
    }
}

void Annotator::startTyping() {
    const Annotation current = *editor_.current();
    editor_.setDraft(current);
    field_->open(qt(current.text));
    field_->selectAll();
    showState();
}

void Annotator::finishTyping() {
    if (field_->isOpen()) {
        field_->dismiss();
        editor_.saveDraft("Edit");
    }
}

void Annotator::recolour() {
    if (std::optional<Annotation> current = editor_.current()) {
        const bool unfinished = editor_.hasDraft();
        current->ink = strip_->ink();
        editor_.setDraft(*current);
        if (!unfinished) {
            editor_.saveDraft("Recolour");
        }
    }
}

} // namespace lw::app
