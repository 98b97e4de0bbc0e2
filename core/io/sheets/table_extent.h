#pragma once

#include "core/io/sheets/sheet_layout.h"

namespace lw::io {

/// Which of a sheet's rows belong to the table that was found in it, and which to other tables.
struct TableExtent {
    /// The rows under its headings, with any notes between them.
    std::vector<const SheetRow*> rows;
    /// The first and the last row of each other table.
    std::vector<std::pair<const SheetRow*, const SheetRow*>> others;
    /// Where values could end up under the wrong headings, or be lost.
    std::vector<std::pair<SheetPlace, std::string>> problems;
};

/// The sheet must outlive the result.
TableExtent findExtent(const Sheet& sheet, const SheetLayout& layout, const Table& table);

/// Whether the label is that of a row or column that people add beside a table, and that may hold numbers.
bool isAside(std::string_view label);

} // namespace lw::io
