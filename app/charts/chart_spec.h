#pragma once

#include "app/charts/chart_heading.h"
#include "app/charts/diverging_spec.h"
#include "app/charts/histogram_spec.h"
#include "app/charts/scatter_spec.h"
#include "app/charts/stock_spec.h"
#include "app/charts/sweep_spec.h"
#include "core/base/reader.h"

#include <QColor>
#include <QStringList>

#include <optional>
#include <variant>
#include <vector>

// Charts as plain values, so that the rest of the program needn't know how they are drawn and can tell when a
// chart hasn't changed. All text is plain text.
namespace lw::app {

struct Bar {
    /// Nothing where there can be no value, which is drawn differently from zero.
    std::optional<double> value;
    /// Shown on hover.
    QString tip;
    /// Drawn as a whisker.
    std::optional<NumberRange> spread;
    /// The baseline's value where it differs, drawn as an outline.
    std::optional<double> before;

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
    /// The way the bars grow where they have room. Groups of bars are always upright.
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

/// One value for each of a chart's spokes, rows or steps.
struct ValueSeries {
    QString name;
    QColor color;
    /// Nothing where there can be no value.
    std::vector<std::optional<double>> values;
    /// The baseline's values; empty if they are the same.
    std::vector<std::optional<double>> before;

    bool operator==(const ValueSeries&) const = default;
};

/// Series over the same labelled positions, and the neutral value at each.
struct SeriesChartSpec {
    /// Spokes of a radar; rows of dots, lowest to highest; or lines over 0, 1, 2 and so on.
    enum class Shape { Radar, Dots, Lines };

    ChartHeading heading;
    Shape shape = Shape::Radar;
    QString valueTitle;
    QString positionTitle;
    int decimals = 1;
    QStringList labels;
    std::vector<double> neutral;
    std::vector<ValueSeries> series;

    bool operator==(const SeriesChartSpec&) const = default;
};

struct DiagramBox {
    /// Counted from the right.
    int column = 0;
    QColor color;
    QString title;
    QStringList lines;
    /// Draws attention to the box.
    QString badge;
    QString tip;

    bool operator==(const DiagramBox&) const = default;
};

struct DiagramArrow {
    /// Positions in the boxes.
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const DiagramArrow&) const = default;
};

struct DiagramSpec {
    ChartHeading heading;
    std::vector<DiagramBox> boxes;
    std::vector<DiagramArrow> arrows;

    bool operator==(const DiagramSpec&) const = default;
};

using ChartSpec = std::variant<BarChartSpec, HistogramSpec, SeriesChartSpec, DiagramSpec, SweepSpec,
                               ScatterSpec, DivergingSpec, StockSpec>;

} // namespace lw::app
