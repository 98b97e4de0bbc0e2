#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

namespace lw::planner {

/// By biome: its strength, the same for each basket, and the goods that earn most of it.
Table strengthTable(const Project& project, const economy::Modifiers& modifiers);
/// By good: its fair price beside its typed worth.
Table pricesTable(const Project& project, const economy::Modifiers& modifiers);
/// By building: its margin and its payback time.
Table marginsTable(const Project& project, const economy::Modifiers& modifiers);

} // namespace lw::planner
