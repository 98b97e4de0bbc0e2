#pragma once

#include "app/charts/production_charts.h"

namespace lw::app {

/// One good in every biome as its maps really allow: the best site's output over many seeds, with its spread.
ChartSpec achievableChart(const village::Rules& rules, const ChartSubject& subject);

} // namespace lw::app
