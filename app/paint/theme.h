#pragma once

#include <QColor>
#include <QFont>

namespace lw::app {

/// The colours of the window and of figures.
struct Theme {
    bool isDark = false;
    /// Behind panels and charts.
    QColor surface;
    /// Behind the map, and between panels.
    QColor backdrop;
    QColor field;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor warning;
    QColor error;
    /// The two ends of a scale around a neutral value: blue and orange, which all viewers can tell apart.
    QColor above;
    QColor below;

    static const Theme& light();
    static const Theme& dark();
    /// Whichever suits the application's palette.
    static const Theme& current();

    bool operator==(const Theme&) const = default;
};

/// `from` moved a share of the way to `to`.
QColor mix(const QColor& from, const QColor& to, double share);

QColor withAlpha(QColor color, int alpha);

/// Sized in pixels, so that a figure is the same on every display.
QFont figureFont(int pixels, QFont::Weight weight = QFont::Normal);
/// Of one line in a figure's font. It is remembered, since every repaint asks again.
double textWidth(const QFont& font, const QString& text);

} // namespace lw::app
