#pragma once

#include "core/io/sheets/sheet_layout.h"

#include <memory>

namespace lw::io {

enum class SheetOrigin { Text, Json, Workbook };

/// A table found in a sheet.
struct LocatedSheet {
    std::shared_ptr<const Sheet> sheet;
    SheetLayout layout;
    SheetOrigin origin = SheetOrigin::Text;
    /// Of text.
    char separator = '\0';

    const SheetRow& headingRow() const { return (*sheet)[layout.headingRow]; }

    // Places in the words of the source: "line 3, column 2" in text, and "B3" in a workbook.
    std::string placeName(SheetPlace place) const;
    std::string rowName(const SheetRow& row) const;
    std::string columnName(std::size_t column) const;
};

/// A sheet whose table is still to be found. Text may have been split in several ways.
struct SplitSheet {
    /// In a workbook.
    std::string name;
    std::vector<LocatedSheet> ways;
    /// Why some way, or the only one, failed.
    Diagnostics problems;
};

/// As a wiki's tables, or else at each separator that the text has.
SplitSheet splitText(std::string_view text);

/// Finds the separator, the heading row and the orientation under which the sheet best fits the table.
Result<LocatedSheet> locateTable(const SplitSheet& split, const Table& table, const TableRole& role);

/// Whether pasted cells come with their headings, even if all of their rows are new.
bool comesWithHeadings(std::string_view text, const Table& table, const std::string& tableId);

Failure noTableFound(const Table& table);

} // namespace lw::io
