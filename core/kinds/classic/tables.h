#pragma once

#include "core/kinds/classic/rules.h"
#include "core/table/stored_cells.h"

namespace lw::classic {

/// Each terrain's move cost, defence and yields, and its special's.
Table terrainTable(const Rules& rules, const Sections& project);
/// The rest of the 24 records: names, f5 and f6; and colours and ageing.
Table recordsTable(const Rules& rules, const Sections& project);
/// Irrigation, mines and roads, and the weights for land value that follow.
Table improvementsTable(const Rules& rules, const Sections& project);
Table governmentsTable(const Rules& rules, const Sections& project);

} // namespace lw::classic
