#pragma once

#include "core/kinds/hex/rules.h"
#include "core/table/stored_cells.h"

namespace lw::hexworld {

Table wondersTable(const Rules& rules, const Sections& project);
Table wonderChangesTable(const Rules& rules, const Sections& project);
Table resourcesTable(const Rules& rules, const Sections& project);
Table depositsTable(const Rules& rules, const Sections& project);
Table tilesTable(const Rules& rules, const Sections& project);
Table sizesTable(const Rules& rules, const Sections& project);
Table scoreTable(const Rules& rules, const Sections& project);

} // namespace lw::hexworld
