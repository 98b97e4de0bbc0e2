#pragma once

#include "app/charts/chart_heading.h"

namespace lw::app {

struct HistogramSpec {
    ChartHeading heading;

    bool operator==(const HistogramSpec&) const = default;
};

} // namespace lw::app
