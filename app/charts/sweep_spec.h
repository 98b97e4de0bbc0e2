#pragma once

#include "app/charts/chart_heading.h"
#include "core/base/reader.h"

#include <QColor>

#include <array>
#include <optional>
#include <vector>

namespace lw::app {

struct SweepSpread {
    double median = 0;
    /// The middle half of the maps, the middle nine tenths, and all of them.
    std::array<NumberRange, 3> bands;

    bool operator==(const SweepSpread&) const = default;
};

/// The maps of one setting.
struct SweepColumn {
    double setting = 0;
    QString label;
    /// Nothing if no map has a value.
    std::optional<SweepSpread> spread;
    /// The share of maps that have none.
    double missing = 0;
    /// Why the project can't have this setting; empty if it can.
    QString refusal;

    bool operator==(const SweepColumn&) const = default;
};

/// A click picks a column.
struct SweepSpec {
    ChartHeading heading;
    QString settingTitle;
    QString valueTitle;
    QColor color;
    /// Settings with names stand side by side, with nothing between them.
    bool named = false;
    std::vector<SweepColumn> columns;
    /// The project's own setting.
    double present = 0;

    bool operator==(const SweepSpec&) const = default;
};

} // namespace lw::app
