#pragma once

#include "core/map/annotation.h"

#include <QLineEdit>

namespace lw::app {

/// Where an annotation's words are typed, in place on the canvas. It is hidden at other times.
class AnnotationField final : public QLineEdit {
    Q_OBJECT

public:
    /// A click anywhere but on the field or on `tools` finishes the typing.
    AnnotationField(QWidget* canvas, const QWidget& tools);

    bool isOpen() const { return open_; }
    void open(const QString& words);
    /// Emits nothing.
    void dismiss();
    /// Takes the look of a plate, around this point of the canvas.
    void standIn(QPoint middle, Annotation::Ink ink, int lettering);
    /// On one line, without spaces at its ends.
    std::string words() const;

signals:
    void finished();
    void cancelled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    const QWidget& tools_;
    bool open_ = false;
};

} // namespace lw::app
