#pragma once

#include "core/project/tables.h"

namespace lw {

Table hexWondersTable(const Project& project, const economy::Conditions& conditions);
Table hexWonderChangesTable(const Project& project, const economy::Conditions& conditions);
Table hexResourcesTable(const Project& project, const economy::Conditions& conditions);
Table hexDepositsTable(const Project& project, const economy::Conditions& conditions);
Table hexTilesTable(const Project& project, const economy::Conditions& conditions);
Table hexSizesTable(const Project& project, const economy::Conditions& conditions);
Table hexScoreTable(const Project& project, const economy::Conditions& conditions);

} // namespace lw
