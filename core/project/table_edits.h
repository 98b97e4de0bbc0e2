#pragma once

#include "core/project/project.h"
#include "core/table/table.h"

// Changes to a table's cells as changes to the project that it was built from.
namespace lw {

struct CellChange {
    std::size_t row = 0;
    std::size_t column = 0;
    CellValue value;
    /// Marks the new value as assumed, where otherwise setting it would drop the mark.
    bool assumed = false;
};

using CellChanges = std::vector<CellChange>;

/// What blanking the cell makes it; nothing if it must hold a value.
std::optional<CellValue> blankValue(const Table& table, const TableCell& cell);

/// The values must suit their cells' formats.
Result<Edits> cellEdits(const Project& project, const Table& table, const CellChanges& changes);

/// The edits that give these places the baseline's values, assumed marks and all.
Edits revertEdits(const Project& project, const Project& baseline, const std::vector<JsonPath>& paths);

/// "Iron, Mountains".
std::string cellName(const Table& table, std::size_t row, std::size_t column);

} // namespace lw
