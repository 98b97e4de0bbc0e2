#pragma once

#include "app/charts/chart_heading.h"
#include "app/charts/histogram_spec.h"

#include <QColor>
#include <QStringList>

#include <optional>
#include <variant>
#include <vector>

// Charts as plain values, so that the rest of the program needn't include Qt Charts and can tell when a
// chart hasn't changed. All text is plain text.
namespace lw::app {

struct Bar {
    /// Nothing where there can be no value, which is drawn differently from zero.
    std::optional<double> value;
    /// Shown on hover.
    QString tip;

    bool operator==(const Bar&) const = default;
};

struct BarSeries {
    QString name;
    QColor color;
    /// One for each category.
    std::vector<Bar> bars;

    bool operator==(const BarSeries&) const = default;
};

struct BarCategory {
    QString label;
    /// The neutral value that its bars are measured against.
    std::optional<double> reference;
    /// Overrides the series' colour, in a chart of one series.
    std::optional<QColor> color;
    bool emphasised = false;

    bool operator==(const BarCategory&) const = default;
};

struct BarChartSpec {
    ChartHeading heading;
    /// The way the bars grow.
    Qt::Orientation orientation = Qt::Horizontal;
    QString valueTitle;
    int decimals = 1;
    std::vector<BarCategory> categories;
    std::vector<BarSeries> series;
    QString referenceName;
    /// Stands where a bar has no value.
    QString missingText;

    bool operator==(const BarChartSpec&) const = default;
};

using ChartSpec = std::variant<BarChartSpec, HistogramSpec>;

} // namespace lw::app
