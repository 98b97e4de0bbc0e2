#pragma once

#include "core/table/table.h"

namespace lw::app {

/// Cells whose text differs in `before` show that text too.
std::string tableAsHtml(const Table& table, const Table* before = nullptr);

} // namespace lw::app
