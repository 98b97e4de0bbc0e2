#pragma once

#include "core/economy/production.h"
#include "core/project/project.h"
#include "core/table/table.h"

namespace lw {

/// Every layout's ledger, a row for each good of each. Of the conditions, only the modifiers and the period
/// apply.
Table ledgerTable(const Project& project, const economy::Conditions& conditions);

} // namespace lw
