#pragma once

#include "app/charts/chart_spec.h"
#include "app/charts/histogram_survey.h"

namespace lw::app {

/// The share of maps that have each wonder. `surveyed` has each one's metric, which is 1 where it was placed.
ChartSpec appearanceChart(const std::vector<Placeable>& wonders, const std::vector<SurveyedVariant>& surveyed,
                          SeedRange seeds);

} // namespace lw::app
