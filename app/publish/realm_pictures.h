#pragma once

#include "app/charts/study_charts.h"
#include "app/paint/figure.h"
#include "core/io/pages/recipe.h"

// Plans and the study's charts as figures with their recipes.
namespace lw::app {

/// `baselineName` is what `--baseline` would call `before`, which may be null.
Figure studyPicture(const StudyChartInfo& chart, const StudiedProject& now, const StudiedProject* before,
                    const std::string& baselineName, const FigureStyle& style);

/// The plan must have villages.
Figure planPicture(const Project& project, const planner::Plan& plan, const FigureStyle& style);

} // namespace lw::app
