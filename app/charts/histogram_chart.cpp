#include "app/charts/themed_chart.h"

namespace lw::app {

std::unique_ptr<ThemedChart> buildChart(const HistogramSpec& spec, const Theme& theme) {
    return buildChart(BarChartSpec{spec.heading}, theme);
}

} // namespace lw::app
