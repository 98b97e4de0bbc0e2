#pragma once

#include "core/table/table.h"

namespace lw {

enum class SortDirection { Ascending, Descending };

/// The rows' ids by a column's values or, with no column, by their names. Blanks come last either way, and
/// ties keep their order.
std::vector<std::string> rowsSortedBy(const Table& table, std::optional<std::size_t> column,
                                      SortDirection direction);

/// Rows that `ids` doesn't name follow those that it does.
Table withRowOrder(Table table, const std::vector<std::string>& ids);

} // namespace lw
