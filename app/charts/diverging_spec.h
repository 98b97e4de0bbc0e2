#pragma once

#include "app/charts/chart_heading.h"

#include <QColor>

#include <optional>
#include <vector>

namespace lw::app {

struct DivergingBar {
    /// From the centre line. Nothing where there can be no value.
    std::optional<double> value;
    QColor color;
    /// Stands at the bar's end.
    QString text;
    /// The baseline's value where it differs, drawn as an outline.
    std::optional<double> before;

    bool operator==(const DivergingBar&) const = default;
};

struct NamedColor {
    QString name;
    QColor color;

    bool operator==(const NamedColor&) const = default;
};

struct RowPart {
    NamedColor what;
    double share = 0;

    bool operator==(const RowPart&) const = default;
};

struct DivergingRow {
    QString label;
    QString tip;
    /// One, or two that mostly point opposite ways.
    std::vector<DivergingBar> bars;
    /// What the row is made of, drawn as a strip beside it.
    std::vector<RowPart> parts;

    bool operator==(const DivergingRow&) const = default;
};

/// Rows of bars on both sides of a neutral line.
struct DivergingSpec {
    ChartHeading heading;
    QString valueTitle;
    QString centreName;
    /// Empty if the rows have no parts.
    QString partsTitle;
    std::vector<NamedColor> key;
    std::vector<DivergingRow> rows;
    /// The axis reaches at least this far each way, so that small differences look small.
    double leastReach = 0;

    bool operator==(const DivergingSpec&) const = default;
};

} // namespace lw::app
