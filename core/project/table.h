#pragma once

#include "core/base/color.h"
#include "core/base/json_path.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lw {

/// Nothing, a number, text or a switch.
using CellValue = std::variant<std::monostate, double, std::string, bool>;

struct TableCell {
    CellValue value;
    /// Where the value lives in the project; empty for a derived value.
    JsonPath path;
    bool assumed = false;
    /// Why the cell is empty, or why its value has no effect.
    std::string note;

    bool operator==(const TableCell&) const = default;
};

/// The head of a row or column.
struct TableHeading {
    std::string id;
    std::string label;
    /// A longer name for the same thing, if it has one.
    std::string fullName;
    std::optional<Color> color;

    bool operator==(const TableHeading&) const = default;
};

/// Part of a project laid out in rows and columns, for the editor, the command line and exports alike.
struct Table {
    std::string title;
    /// What the rows are, such as "Good".
    std::string corner;
    std::vector<TableHeading> rows;
    std::vector<TableHeading> columns;
    /// Row by row.
    std::vector<TableCell> cells;
    /// How derived numbers are rounded for people; none shows them exactly.
    std::optional<int> decimals;
    /// The value that has no effect, where there is one: a multiplier of 1.
    std::optional<double> neutral;

    const TableCell& at(std::size_t row, std::size_t column) const {
        return cells[row * columns.size() + column];
    }

    bool operator==(const Table&) const = default;
};

/// The value as people read it, with dots in numbers.
std::string displayText(const CellValue& value, std::optional<int> decimals = std::nullopt);

} // namespace lw
