#pragma once

#include "app/paint/figure.h"

#include <QPainterPath>

#include <vector>

namespace lw::test {

/// What a figure paints, and where, in its pixels.
struct Drawing {
    struct Text {
        QString text;
        /// Round the body of its letters, turned with them.
        QPolygonF outline;
        double size = 0;

        QRectF box() const { return outline.boundingRect(); }
    };

    struct Shape {
        QRectF box;
        /// Of its fill, or else of its line.
        QColor color;
        bool filled = false;
    };

    explicit Drawing(const app::Figure& figure);

    /// Whether it is written whole, on one line or several.
    bool says(const QString& words) const;
    /// The first text that is just this. Empty if there is none.
    QRectF boxOf(const QString& words) const;
    /// The texts that overlap or leave the figure.
    QStringList collisions() const;

    QSize size;
    std::vector<Text> texts;
    std::vector<Shape> shapes;
};

} // namespace lw::test
