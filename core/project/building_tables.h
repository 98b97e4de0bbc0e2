#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

// Recipes and costs as tables. No conditions apply to them.
namespace lw {

Table buildingsTable(const Project& project, const economy::Conditions& conditions);

/// The hall, the stockpile and the granary, with those of the buildings' columns that they have.
Table civicTable(const Project& project, const economy::Conditions& conditions);

} // namespace lw
