#pragma once

#include "app/charts/chart_spec.h"
#include "app/paint/figure.h"
#include "core/balance/option_comparison.h"

namespace lw::app {

/// One group's numbers, with a bar for each option.
BarChartSpec optionsChart(const OptionComparison& comparison, const ComparedGroup& group);

Figure optionsPicture(const OptionQuestion& question, const OptionComparison& comparison,
                      const ComparedGroup& group, const FigureStyle& style);
Figure optionsTablePicture(const OptionQuestion& question, const OptionComparison& comparison,
                           const FigureStyle& style);

} // namespace lw::app
