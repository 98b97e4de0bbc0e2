#pragma once

#include "core/io/sheets/number_reader.h"
#include "core/io/sheets/sheet_layout.h"
#include "core/project/table_edits.h"

namespace lw::io {

/// A table found in some text.
struct LocatedSheet {
    Sheet sheet;
    SheetLayout layout;
    char separator = ',';
};

/// Finds the separator, the heading row and the orientation under which the text best fits the table.
Result<LocatedSheet> locateTable(std::string_view text, const Table& table);

/// As locateTable, for a table's JSON export.
Result<LocatedSheet> locateTableInJson(const Json& json, const Table& table);

/// The cells that the sheet changes, or every problem with its line and column. What was passed over or
/// cleared is added to `notices`. `locale` is the mark of whoever pasted the sheet.
Result<CellChanges> readTable(const LocatedSheet& source, const Table& table, DecimalMark locale,
                              std::vector<std::string>& notices);

} // namespace lw::io
