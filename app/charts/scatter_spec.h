#pragma once

#include "app/charts/chart_heading.h"
#include "core/survey/scatter.h"

#include <QColor>

namespace lw::app {

/// A click picks one of the grid's cells.
struct ScatterSpec {
    ChartHeading heading;
    QString xTitle;
    QString yTitle;
    QColor color;
    ScatterGrid grid;
    std::optional<int> picked;

    bool operator==(const ScatterSpec&) const = default;
};

} // namespace lw::app
