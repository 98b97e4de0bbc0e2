#pragma once

#include "app/paint/theme.h"

#include <QPen>
#include <QPolygonF>

#include <optional>
#include <span>
#include <vector>

class QPainter;

// The small marks that all charts draw alike.
namespace lw::app {

/// One line, with `at` half way up its left end, middle or right end.
void paintText(QPainter& painter, QPointF at, Qt::Alignment side, const QString& text, const QFont& font,
               const QColor& color);

/// The colour, moved just far enough from the ground to show on it: flour is as pale as paper.
QColor legibleOn(const Theme& theme, const QColor& color);

/// For text on a fill of this colour.
QColor inkOn(const QColor& fill);

QPen gridPen(const Theme& theme);
QPen referencePen(const Theme& theme);
/// For what the baseline had.
QPen beforePen(const QColor& color);

void paintCross(QPainter& painter, QPointF centre, const QColor& color);
void paintDot(QPainter& painter, QPointF centre, double radius, const QColor& color);
void paintOutline(QPainter& painter, const QRectF& box, const QPen& pen);
/// For a place where there can be no value.
void paintHatching(QPainter& painter, const QRectF& box, const Theme& theme);

struct ChartLine {
    /// Nothing leaves a gap.
    std::vector<std::optional<QPointF>> points;
    QColor color;
    double width = 2;
};

/// Where lines of as many points run together, their colours take turns.
void paintLines(QPainter& painter, std::span<const ChartLine> lines);

} // namespace lw::app
