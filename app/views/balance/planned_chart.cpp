#include "app/views/balance/planned_chart.h"

#include "app/charts/chart_view.h"
#include "app/ui/widgets/basics.h"
#include "core/base/ids.h"

#include <numeric>

namespace lw::app {

PlannedChart::PlannedChart(Workspace& workspace)
    : workspace_(workspace), view_(new ChartView), feed_(workspace, *view_) {
    makeColumn(this)->addWidget(view_);
}

void PlannedChart::showChart(std::string_view id) {
    std::vector<std::size_t> biomes(workspace_.project().village().biomes.size());
    std::iota(biomes.begin(), biomes.end(), 0);
    feed_.show(*findById(chartInfos(), id), std::move(biomes));
}

} // namespace lw::app
