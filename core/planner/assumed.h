#pragma once

#include "core/planner/plan.h"
#include "core/project/project.h"

namespace lw::planner {

/// What is still marked as assumed among the values that the request's plan depends on. `useful` says which
/// goods it can have a use for.
std::vector<AssumedGroup> assumedValues(const Project& project, const Request& request,
                                        const std::vector<bool>& useful);

} // namespace lw::planner
