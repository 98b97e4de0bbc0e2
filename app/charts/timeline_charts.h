#pragma once

#include "app/charts/chart_spec.h"
#include "core/balance/timeline/timeline.h"

namespace lw::app {

StockSpec stocksChart(const Project& project, const timeline::Question& question,
                      const timeline::Answer& answer);

/// The median time in each biome, with its spread over the maps.
BarChartSpec timesChart(const Project& project, const timeline::Question& question,
                        const std::vector<timeline::BiomeTimes>& times,
                        std::optional<std::size_t> emphasised = {});

} // namespace lw::app
