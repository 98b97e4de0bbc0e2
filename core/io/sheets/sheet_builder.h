#pragma once

#include "core/io/sheets/sheet.h"

#include <map>

namespace lw::io {

/// How many rows and columns a cell covers.
struct CellSpan {
    std::size_t rows = 1;
    std::size_t columns = 1;
};

/// Makes a sheet of cells that come with their places, as those of workbooks and wiki tables do.
class SheetBuilder {
public:
    /// Rows count from 0. Blank text is left out.
    void add(std::size_t row, SheetField field);
    /// A merged number holds for all of its cells, and text for all of its rows.
    void merge(SheetPlace corner, CellSpan span);

    /// Once it is, nothing more is kept.
    bool isFull() const { return fields_.size() > maxSheetFields || bytes_ > maxInputBytes; }

    /// Each row's line is its number, and all rows are as wide as the widest.
    Result<Sheet> sheet() &&;

private:
    std::map<SheetPlace, SheetField> fields_;
    std::vector<std::pair<SheetPlace, CellSpan>> merged_;
    std::size_t bytes_ = 0;
};

/// Rounded to the 15 digits that spreadsheets show and save.
double spreadsheetNumber(double value);

} // namespace lw::io
