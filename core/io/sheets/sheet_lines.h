#pragma once

#include "core/io/sheets/table_extent.h"
#include "core/io/sheets/table_reader.h"

namespace lw::io {

/// Four times the longest table, so that a wrong file is refused at once.
constexpr std::size_t maxSheetLines = 1024;

/// A row or a column of the table in a sheet.
struct SheetLine {
    /// Of its name.
    SheetPlace place;
    ColumnHead head;
    std::vector<const SheetField*> fields;
    /// Whether its name is among the headings along the top.
    bool across = false;

    /// Of an own column that would hold its cells.
    OwnType ownType() const;
};

std::vector<SheetLine> linesAcross(const LocatedSheet& source, const TableExtent& extent);

/// Rows without a name go to the reading instead, as problems or notes.
std::vector<SheetLine> linesDown(const LocatedSheet& source, const TableExtent& extent,
                                 TableReading& reading);

} // namespace lw::io
