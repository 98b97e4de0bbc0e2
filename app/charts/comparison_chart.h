#pragma once

#include "app/charts/chart_spec.h"
#include "core/map/analysis.h"

namespace lw::app {

/// Bars. Where `before` has the same categories, those of its values that differ are outlined.
ChartSpec comparisonChart(const Comparison& comparison, const Comparison* before = nullptr);

} // namespace lw::app
