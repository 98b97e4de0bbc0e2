#pragma once

#include "app/charts/chart_heading.h"

#include <QColor>

#include <vector>

namespace lw::app {

struct StockLine {
    QString name;
    QColor color;
    /// One for each of the chart's times.
    std::vector<double> amounts;
    bool emphasised = false;

    bool operator==(const StockLine&) const = default;
};

struct StockEvent {
    double hours = 0;
    QString name;
    QColor color;

    bool operator==(const StockEvent&) const = default;
};

/// Amounts that change in straight lines between times, with what was finished when.
struct StockSpec {
    ChartHeading heading;
    /// Ascending, and at least one.
    std::vector<double> hours;
    std::vector<StockLine> lines;
    std::vector<StockEvent> events;

    bool operator==(const StockSpec&) const = default;
};

} // namespace lw::app
