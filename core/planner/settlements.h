#pragma once

#include "core/planner/plan.h"
#include "core/project/project.h"

namespace lw::planner {

/// The pin for a world's site marker; nothing for any other marker.
std::optional<Pin> pinAtSettlement(const village::Rules& rules, const Marker& marker);

} // namespace lw::planner
