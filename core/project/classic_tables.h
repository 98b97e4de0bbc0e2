#pragma once

#include "core/project/tables.h"

namespace lw {

/// Each terrain's move cost, defence and yields, and its special's.
Table classicTerrainTable(const Project& project, const economy::Conditions& conditions);
/// The rest of the 24 records: names, f5 and f6; and colours and ageing.
Table classicRecordsTable(const Project& project, const economy::Conditions& conditions);
/// Irrigation, mines and roads, and the weights for land value that follow.
Table classicImprovementsTable(const Project& project, const economy::Conditions& conditions);
Table classicGovernmentsTable(const Project& project, const economy::Conditions& conditions);

} // namespace lw
