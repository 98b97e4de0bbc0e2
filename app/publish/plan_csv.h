#pragma once

#include "core/planner/plan.h"
#include "core/project/project.h"

namespace lw::app {

/// A row for each thing that a village makes, uses, eats, pays, sends, receives or delivers, in exact
/// numbers.
std::string planAsCsv(const Project& project, const planner::Plan& plan);

} // namespace lw::app
