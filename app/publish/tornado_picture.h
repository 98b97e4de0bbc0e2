#pragma once

#include "app/paint/figure.h"
#include "core/io/pages/recipe.h"
#include "core/planner/tuning/sensitivity.h"

namespace lw::app {

/// The command that a tornado's recipe names.
constexpr const char* sensitivityFigure = "sensitivity";

Figure tornadoPicture(const Project& project, const planner::Sensitivity& sensitivity,
                      const FigureStyle& style);

planner::SensitivityRequest sensitivityIn(const io::Recipe& recipe);

} // namespace lw::app
