#pragma once

#include "core/io/sheets/link/linked_workbook.h"

// Taking a project's values back to the workbook, which the designer then changes.
namespace lw::io {

struct ChangedCell {
    /// "C5".
    std::string address;
    /// "Bakery, Amount".
    std::string name;
    SheetField inSheet;
    SheetField inProject;
};

struct SheetUpdate {
    std::string name;
    std::string tableId;
    /// The whole sheet with the project's values, and under it the rows that it lacks.
    Sheet cells;
    std::vector<ChangedCell> changed;
    /// What the sheet has no place for, a sentence each.
    std::vector<std::string> notices;
    /// How many formulas pasting the whole sheet would replace.
    std::size_t formulas = 0;
};

/// One for each sheet of this table, or of any for "workbook".
Result<std::vector<SheetUpdate>> sheetUpdates(const Project& project, const LinkedSource& linked,
                                              std::string_view tableId);

/// To be pasted at A1.
std::string sheetAsText(const SheetUpdate& update, char separator, DecimalMark mark);

/// Says where the sheet goes, and what it would replace.
std::string pastingAdvice(const SheetUpdate& update);

Table changedCellsTable(const std::vector<SheetUpdate>& updates);

} // namespace lw::io
