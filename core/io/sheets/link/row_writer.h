#pragma once

#include "core/io/sheets/cells/column_meanings.h"
#include "core/io/sheets/sheet.h"

namespace lw::io {

struct WrittenRow {
    /// By the lines of the sheet's columns.
    std::map<std::size_t, SheetField> fields;
    /// The table's columns whose value the sheet's columns can't hold in full.
    std::vector<std::size_t> cutShort;
};

/// The table's row as a sheet with these columns would have it: the reverse of RowReader.
/// `outputsHaveAmounts` says that the sheet writes "4 flour".
WrittenRow writeRow(const Table& table, std::size_t row, const std::vector<ColumnMeaning>& meanings,
                    bool outputsHaveAmounts);

} // namespace lw::io
