#pragma once

#include "core/io/sheets/answers.h"
#include "core/io/sheets/cells/column_meanings.h"
#include "core/io/sheets/number_reader.h"
#include "core/io/sheets/table_locator.h"
#include "core/project/table_edits.h"

namespace lw::io {

/// Of problems, and of notices.
constexpr std::size_t maxSheetReports = 50;

/// What a preview says on one of the sheet's cells.
struct CellMark {
    enum class Tone { Problem, Changed, Skipped };

    SheetPlace place;
    Tone tone = Tone::Problem;
    std::string text;
};

/// One of the table's cells that the sheet gives a value.
struct ReadValue {
    std::size_t row = 0;
    std::size_t column = 0;
    std::vector<SheetPlace> places;
    bool differs = false;
};

/// What a sheet says of a table, as far as it can be read.
struct TableReading {
    CellChanges changes;
    std::vector<ReadValue> values;
    /// One for each name along the top and down the side, and for each good in a cell that isn't plainly
    /// known.
    std::vector<Question> questions;
    std::vector<CellMark> marks;
    /// The first of them, open questions included. While there are any, nothing may be imported.
    Diagnostics problems;
    /// Those of them that are about no one cell.
    Diagnostics unmarked;
    /// What was guessed, passed over or cleared, a sentence each.
    std::vector<std::string> notices;

    std::vector<ColumnMeaning> meanings;
    /// By the table's row, its line: a position in the sheet or, if that is turned, a column.
    std::map<std::size_t, std::size_t> rowLines;

    void addProblem(const LocatedSheet& source, SheetPlace place, std::string message);
    void addProblems(const Diagnostics& general);
    void addNotice(std::string text);
};

/// Where a row's line crosses a column's.
SheetPlace crossing(const SheetLayout& layout, std::size_t rowLine, std::size_t columnLine);

/// `locale` is the mark of whoever pasted the sheet.
TableReading readTable(const LocatedSheet& source, const Table& table, const TableRole& role,
                       const Answers& answers, DecimalMark locale);

} // namespace lw::io
