#include "app/shell/field_keys.h"

#include "app/document/typing.h"
#include "app/ui/widgets/number_field.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPointer>
#include <QToolButton>

namespace lw::app {
namespace {

/// A key that is left to the shortcuts still reaches the field if none of them has it.
bool isLeftToShortcuts(const QLineEdit& field, const QKeyEvent& key) {
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) {
        return !field.isModified();
    }
    const bool isLetter = key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
    if (key.modifiers() == Qt::NoModifier) {
        return qobject_cast<const NumberField*>(&field) != nullptr && !field.isModified() &&
               (isLetter || key.key() == Qt::Key_BracketLeft || key.key() == Qt::Key_BracketRight);
    }
    // Ctrl with Alt is how Windows reports AltGr, which types.
    return isLetter && key.modifiers().testFlag(Qt::ControlModifier) &&
           !key.modifiers().testFlag(Qt::AltModifier) && !key.matches(QKeySequence::SelectAll) &&
           !key.matches(QKeySequence::Copy) && !key.matches(QKeySequence::Cut) &&
           !key.matches(QKeySequence::Paste);
}

bool beginsCommand(const QObject& watched, const QEvent& event) {
    switch (event.type()) {
    case QEvent::Shortcut:
        return true;
    case QEvent::MouseButtonPress:
        // These take no focus from a click, so the field wouldn't notice.
        return qobject_cast<const QMenuBar*>(&watched) != nullptr ||
               (qobject_cast<const QToolButton*>(&watched) != nullptr &&
                watched.parent() != QApplication::focusWidget());
    default:
        return false;
    }
}

/// A cell's field closes, so its table gets the focus.
void finishTypingInPlace(QWidget& field) {
    const QWidget* viewport = field.parentWidget();
    auto* table = qobject_cast<QAbstractItemView*>(viewport != nullptr ? viewport->parentWidget() : nullptr);
    const QPointer<QWidget> heir = table != nullptr ? table : &field;
    finishTyping();
    if (heir && heir->isVisible() && QApplication::focusWidget() == nullptr) {
        heir->setFocus();
    }
}

} // namespace

FieldKeys::FieldKeys(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool FieldKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* field = qobject_cast<QLineEdit*>(watched);
        return field != nullptr && isLeftToShortcuts(*field, *static_cast<QKeyEvent*>(event));
    }
    if (!beginsCommand(*watched, *event) || QApplication::focusWidget() == nullptr) {
        return false;
    }
    // The value may take away the very thing that was asked to act.
    const QPointer<QObject> receiver = watched;
    finishTypingInPlace(*QApplication::focusWidget());
    return receiver.isNull();
}

} // namespace lw::app
