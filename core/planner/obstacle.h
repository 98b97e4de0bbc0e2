#pragma once

#include "core/planner/problem.h"

#include <stop_token>

namespace lw::planner {

/// What can be seen without solving: an empty basket, or a good or food that no village can make.
std::optional<Obstacle> plainObstacle(const Problem& problem);

/// For a problem that is known to have no plan: finds out why by solving easier ones.
Obstacle searchedObstacle(const Problem& problem, const std::stop_token& stop);

} // namespace lw::planner
