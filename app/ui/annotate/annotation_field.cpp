#include "app/ui/annotate/annotation_field.h"

#include "app/map_art/annotation_painter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>

namespace lw::app {

AnnotationField::AnnotationField(QWidget* canvas, const QWidget& tools) : QLineEdit(canvas), tools_(tools) {
    setAccessibleName("Annotation text");
    setAttribute(Qt::WA_NoMousePropagation);
    setAlignment(Qt::AlignCenter);
    setMaxLength(maxAnnotationLetters);
    hide();
}

void AnnotationField::open(const QString& words) {
    open_ = true;
    setText(words);
    show();
    raise();
    setFocus();
    qApp->installEventFilter(this);
}

void AnnotationField::dismiss() {
    if (std::exchange(open_, false)) {
        qApp->removeEventFilter(this);
        if (hasFocus()) {
            parentWidget()->setFocus();
        }
        hide();
    }
}

void AnnotationField::standIn(QPoint middle, Annotation::Ink ink, int lettering) {
    const QString sheet =
        QString("QLineEdit { background: %1; color: %2; border: 2px solid %2; padding: 0; font: 600 %3px; "
                "selection-background-color: %2; selection-color: %1; }")
            .arg(inkColor(ink).name(), letteringOn(ink).name(), QString::number(lettering));
    if (sheet != styleSheet()) {
        setStyleSheet(sheet);
    }
    const QSize room = parentWidget()->size();
    const int wide = QFontMetrics(annotationFont(lettering)).horizontalAdvance(text()) + 2 * lettering;
    const QSize wanted = QSize(std::max(wide, 6 * lettering), 2 * lettering).boundedTo(room);
    setGeometry({QPoint(std::clamp(middle.x() - wanted.width() / 2, 0, room.width() - wanted.width()),
                        std::clamp(middle.y() - wanted.height() / 2, 0, room.height() - wanted.height())),
                 wanted});
}

std::string AnnotationField::words() const {
    static const QRegularExpression controls("\\p{Cc}");
    return text().replace(controls, " ").simplified().toStdString();
}

bool AnnotationField::eventFilter(QObject* watched, QEvent* event) {
    // Saving, exporting and closing must see the words.
    if (event->type() == QEvent::Shortcut || (event->type() == QEvent::Close && watched == window())) {
        emit finished();
    }
    const auto* pressed =
        event->type() == QEvent::MouseButtonPress ? qobject_cast<QWidget*>(watched) : nullptr;
    // Buttons and sliders take no focus, but may put another map in sight.
    if (pressed == nullptr || pressed == this || pressed->window() != window() || pressed == &tools_ ||
        tools_.isAncestorOf(pressed)) {
        return false;
    }
    emit finished();
    return pressed == parentWidget();
}

void AnnotationField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit finished();
    } else if (event->key() == Qt::Key_Escape) {
        emit cancelled();
    } else {
        QLineEdit::keyPressEvent(event);
    }
    // The canvas would take what is left over.
    event->accept();
}

void AnnotationField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    // Its own menu, or another window in which some words are being looked up.
    if (open_ && event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        emit finished();
    }
}

} // namespace lw::app
