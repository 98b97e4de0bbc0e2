#pragma once

#include "core/project/planned_figures.h"

namespace lw::planner {

/// Lets expressions and tables use the planner. A program calls it once, before it evaluates any.
void offerFigures();

enum class Estimated { Plans, PlansAndStrengths };

/// Quick estimates for projects that differ a little from `base`, for which they are exact. Safe to share
/// between threads.
std::unique_ptr<PlannedFigures> estimatesNear(const Project& base,
                                              Estimated what = Estimated::PlansAndStrengths);

} // namespace lw::planner
