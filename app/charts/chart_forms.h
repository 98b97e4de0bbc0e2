#pragma once

#include "app/charts/chart_spec.h"
#include "app/charts/themed_chart.h"

// The forms in which a chart can be drawn.
namespace lw::app {

using ChartPointer = std::unique_ptr<ThemedChart>;

/// The first of the spec's forms that reads in the room, fitted to it.
ChartPointer chartIn(QSizeF room, const ChartSpec& spec, const Theme& theme);
/// The first that reads at its best height, fitted to that. Without a width, that is its best too.
ChartPointer chartAtBest(const ChartSpec& spec, const Theme& theme, std::optional<double> width);

ChartPointer barRowsChart(const BarChartSpec& spec, const Theme& theme);
ChartPointer barColumnsChart(const BarChartSpec& spec, const Theme& theme);
/// A tinted number for each series and category, where bars would be too many to tell apart.
ChartPointer numberGridChart(const BarChartSpec& spec, const Theme& theme);
/// All series on one radar, or a small one for each.
ChartPointer radarsChart(const SeriesChartSpec& spec, const Theme& theme);
ChartPointer dotRowsChart(const SeriesChartSpec& spec, const Theme& theme);
ChartPointer linesChart(const SeriesChartSpec& spec, const Theme& theme);

ChartPointer buildChart(const DiagramSpec& spec, const Theme& theme);
ChartPointer buildChart(const HistogramSpec& spec, const Theme& theme);
ChartPointer buildChart(const SweepSpec& spec, const Theme& theme);
ChartPointer buildChart(const DivergingSpec& spec, const Theme& theme);
ChartPointer buildChart(const ScatterSpec& spec, const Theme& theme);
ChartPointer buildChart(const StockSpec& spec, const Theme& theme);

} // namespace lw::app
