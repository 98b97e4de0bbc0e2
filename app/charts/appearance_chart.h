#pragma once

#include "app/charts/chart_spec.h"
#include "app/charts/survey_charts.h"

namespace lw::app {

/// The share of maps that have each wonder. `surveyed` has each one's metric, which is 1 where it was placed.
ChartSpec appearanceChart(const std::vector<Placeable>& wonders, const std::vector<SurveyedVariant>& surveyed,
                          const SeedRange& seeds);

} // namespace lw::app
