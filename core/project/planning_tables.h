#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

// The planner's inputs as tables. No conditions apply to them.
namespace lw {

/// A row for each good and a column for each basket.
Table basketsTable(const Project& project, const economy::Conditions& conditions);
Table foodsTable(const Project& project, const economy::Conditions& conditions);
Table planningTable(const Project& project, const economy::Conditions& conditions);

} // namespace lw
