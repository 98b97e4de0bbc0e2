#pragma once

#include "app/paint/theme.h"
#include "core/base/reader.h"

#include <QRectF>

class QChart;
class QPainter;

namespace lw::app {

/// A scale along a side of a plot, with as many round numbers as have room.
struct NumberAxis {
    /// Under a plot, for the numbers and the title.
    static constexpr double roomBelow = 34;

    /// Must not be empty.
    NumberRange range{0, 1};
    QString title;
    double leastStep = 0;
    bool gridLines = true;

    double xOf(const QRectF& plot, double value) const;
    double yOf(const QRectF& plot, double value) const;
    double roomAtLeft(double plotHeight) const;
};

/// An area with its scales, either of which may be null.
struct Plot {
    QRectF area;
    const NumberAxis* below = nullptr;
    const NumberAxis* left = nullptr;

    /// Makes it the chart's plot area, with Qt's axes for the numbers and the grid.
    void applyTo(QChart& chart, const Theme& theme) const;
    /// Qt's axes would cut long titles short.
    void paintTitles(QPainter& painter, const Theme& theme) const;
};

/// Under the numbers below a plot. One that is wider than the plot grows to the left.
void paintAxisTitle(QPainter& painter, const Theme& theme, const QRectF& plot, const QString& title);

} // namespace lw::app
