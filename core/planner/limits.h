#pragma once

#include "core/planner/problem.h"

namespace lw::planner {

/// What holds a plan down, from the shadow prices of its program. `places` has the place of each village.
std::vector<Limit> limitsOf(const Plan& plan, const Problem& problem, const std::vector<std::size_t>& places);

} // namespace lw::planner
