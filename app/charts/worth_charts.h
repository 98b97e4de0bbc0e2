#pragma once

#include "app/charts/production_charts.h"
#include "core/planner/tuning/sensitivity.h"

// Charts of the planner's figures. Those with a subject need its project.
namespace lw::app {

/// Each biome's strength around the mean, beside the goods that earn it.
ChartSpec strengthChart(const village::Rules& rules, const ChartSubject& subject);

/// Each good's fair price against its typed worth.
ChartSpec pricesChart(const village::Rules& rules, const ChartSubject& subject);

/// How long each building takes to pay for itself.
ChartSpec paybackChart(const village::Rules& rules, const ChartSubject& subject);

/// A row for each of the effects.
ChartSpec tornadoChart(const planner::Sensitivity& sensitivity);

/// With about four digits that count, whatever its size.
std::string figureText(double value);
/// The same for a change to a figure, with its sign.
std::string changeText(double change);

} // namespace lw::app
