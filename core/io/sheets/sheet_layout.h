#pragma once

#include "core/io/sheets/sheet.h"
#include "core/io/sheets/table_role.h"

namespace lw::io {

/// Where a table lies in a sheet that may also hold titles and notes.
struct SheetLayout {
    /// A position in the sheet.
    std::size_t headingRow = 0;
    /// The column that names the rows.
    std::size_t labelColumn = 0;
    /// Whether the sheet's rows are the table's columns.
    bool transposed = false;
    /// 1 if the headings lack the corner cell, and so stand a column left of their values.
    std::size_t shift = 0;
    /// How many of the table's headings were found along the top, and down the side.
    std::size_t headingsFound = 0;
    std::size_t labelsFound = 0;
    /// Whether the heading above the names says that they are the table's entries.
    bool cornerFits = false;
    /// Whether the row after the headings gives their units.
    bool hasUnits = false;

    std::size_t firstValueRow() const { return headingRow + (hasUnits ? 2 : 1); }

    /// Larger for a likelier layout.
    std::pair<bool, std::size_t> fit() const {
        return {headingsFound > 0 && labelsFound > 0, headingsFound + labelsFound};
    }
};

/// The likeliest layout: by the table's names where the sheet has them, and else by its own shape.
std::optional<SheetLayout> findLayout(const Sheet& sheet, const Table& table, const TableRole& role);

} // namespace lw::io
