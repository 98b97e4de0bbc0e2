#pragma once

#include "core/io/sheets/cell_reader.h"
#include "core/io/sheets/cells/amounts.h"
#include "core/io/sheets/cells/column_meanings.h"
#include "core/io/sheets/sheet.h"

#include <functional>

namespace lw::io {

/// One row of a sheet, by the lines of its columns.
struct RowSource {
    /// Null for a blank.
    std::function<const SheetField*(std::size_t line)> field;
    /// False beyond a short row's end.
    std::function<bool(std::size_t line)> reaches;
    /// A choice's id. Nothing if the name is unknown, which the source then deals with.
    std::function<std::optional<std::string>(std::size_t line, const std::string& name)> choice;
    std::function<void(std::size_t line, std::string message)> report;
    /// Whether a new good without an amount is given 1, rather than refused.
    bool assumesAmounts = false;
};

/// What a row says of one of the table's cells.
struct StatedCell {
    std::size_t column = 0;
    /// Those that it was read from.
    std::vector<std::size_t> lines;
    /// Nothing for a blank that the cell has no meaning for.
    std::optional<CellValue> value;
    bool blank = false;
    /// Whether the sheet leaves it assumed.
    bool starred = false;
    /// Whether some of its amounts were made up.
    bool guessed = false;
};

/// Reads a row's values. Several of a sheet's cells may make up one of the table's, and one may fill several.
class RowReader {
public:
    /// The table and the meanings must outlive it.
    RowReader(const Table& table, const std::vector<ColumnMeaning>& meanings, NumberStyle style);

    /// Leaves out the cells that have a problem, or that name an unknown good.
    std::vector<StatedCell> read(std::size_t row, const RowSource& source) const;

private:
    class Reading;

    const Table* table_;
    const std::vector<ColumnMeaning>* meanings_;
    HeadingIndex choices_;
    NumberStyle style_;
    CellReader written_;
    CellReader exact_;
};

/// Whether they are the same to the digits that a spreadsheet keeps, and in any order of goods.
bool sameValue(const TableCell& cell, const CellValue& value);

} // namespace lw::io
