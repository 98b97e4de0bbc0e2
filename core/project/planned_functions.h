#pragma once

#include "core/project/value_functions.h"

namespace lw {

/// Adds the functions whose figures come from the planner.
std::vector<ValueFunction> withPlannedFunctions(std::vector<ValueFunction> functions);

} // namespace lw
