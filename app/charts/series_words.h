#pragma once

#include "app/charts/chart_spec.h"

// What the forms of a chart of several series say alike.
namespace lw::app {

constexpr const char* unbuildableText = "can't be built here";

/// Every series' value at a position.
QString seriesTip(const SeriesChartSpec& spec, int position);
/// The highest of all values, earlier values and neutral ones; 1 if all are 0.
double highestValue(const SeriesChartSpec& spec);
bool anyBefore(const SeriesChartSpec& spec);
BarChartSpec asBars(const SeriesChartSpec& spec);

/// Every series' tip for a category.
QString barsTip(const BarChartSpec& spec, int category);
/// The far end of all that is drawn for a bar.
double reachOf(const Bar& bar);
/// The same for all bars and their references; 1 if all are 0.
double highestValue(const BarChartSpec& spec);
bool anyBar(const BarChartSpec& spec, bool (*test)(const Bar&));

} // namespace lw::app
