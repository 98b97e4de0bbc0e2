#pragma once

#include "core/kinds/village/rules.h"
#include "core/table/stored_cells.h"

namespace lw {

std::vector<TableHeading> biomeHeadings(const village::Rules& rules);

} // namespace lw
