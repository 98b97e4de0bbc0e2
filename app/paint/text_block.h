#pragma once

#include <QColor>
#include <QFont>
#include <QRect>

class QPainter;

namespace lw::app {

/// Plain text that wraps rather than lose a letter.
struct TextBlock {
    QString text;
    QFont font;
    QColor color;
    Qt::Alignment alignment = Qt::AlignLeft;

    /// On one line.
    int width() const;
    /// 0 if there is no text.
    int heightIn(int width) const;
    /// From the top of a column; gives its height.
    int paint(QPainter& painter, QPoint corner, int width) const;
};

} // namespace lw::app
