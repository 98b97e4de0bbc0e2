#pragma once

#include "core/planner/problem.h"

#include <stop_token>

namespace lw::planner {

/// What holds a plan down, from the shadow prices of its program. `places` has the place of each village.
std::vector<Limit> limitsOf(const Plan& plan, const Problem& problem, const PlaceList& places,
                            const std::stop_token& stop);

} // namespace lw::planner
