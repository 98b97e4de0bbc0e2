#pragma once

#include "app/charts/chart_heading.h"
#include "core/survey/bins.h"

#include <QColor>

#include <optional>

namespace lw::app {

/// One histogram among those that share an axis.
struct HistogramRow {
    QString name;
    QColor color;
    /// The maps in each bin, and last those with no value.
    std::vector<std::uint64_t> counts;
    /// The same for what it is compared with; may be empty.
    std::vector<std::uint64_t> before;
    std::optional<double> median;

    bool operator==(const HistogramRow&) const = default;
};

/// A click picks row * (bins.count + 1) + bin, where bin `bins.count` is "no value".
struct HistogramSpec {
    ChartHeading heading;
    QString valueTitle;
    Bins bins;
    std::vector<HistogramRow> rows;
    std::optional<int> picked;
    /// What the rows are compared with.
    QString beforeName = "Saved project";

    bool operator==(const HistogramSpec&) const = default;
};

} // namespace lw::app
