#pragma once

#include <QPoint>
#include <QString>

class QWidget;

// A real mouse and keyboard: the X server's, through xdotool. Each call returns once the window has had the
// input, and a dialog that it opens must be closed from onNextDialog.
namespace lw::test::hands {

void click(const QWidget& widget);
void click(const QWidget& widget, QPoint point);
/// Such as "ctrl+s" or "alt+f m Return".
void press(const QString& keys);
/// Replaces the focused field's text and presses Enter.
void enter(const QString& text);

} // namespace lw::test::hands
