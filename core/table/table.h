#pragma once

#include "core/base/reader.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lw {

/// Nothing, a number, text or a switch.
using CellValue = std::variant<std::monostate, double, std::string, bool>;

enum class CellType {
    Number,
    Whole,
    /// One line that can't be blank.
    Name,
    Text,
    Color,
    Flag,
    /// The id of one of the table's choices.
    Choice,
    /// Amounts of the table's choices, held as "2 wood + 1 iron".
    Amounts
};

/// What an editable cell takes.
struct CellFormat {
    CellType type = CellType::Number;
    /// Of a number, or of each amount.
    NumberRange range;
    /// For a cell in an object that may be null: the JSON that the object starts as. Blanking the object's
    /// Choice cell makes it null, and setting that cell brings it about.
    std::string optionalParent;
    /// For a Choice cell: whether it may be blank, which the project holds as null.
    bool nullable = false;
    /// Whether a blank cell is left out of the project altogether.
    bool sparse = false;

    bool operator==(const CellFormat&) const = default;
};

struct TableCell {
    CellValue value;
    /// Where the value lives in the project; empty for a derived value.
    JsonPath path;
    bool assumed = false;
    /// Why the cell is empty, or why its value has no effect.
    std::string note;
    CellFormat format;

    bool editable() const { return !path.empty(); }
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
    /// What Choice and Amounts cells may name.
    std::vector<TableHeading> choices;
    /// Whether its cells are plain numbers, and setting one changes nothing else in the table.
    bool cellsStandAlone = false;
    /// How many of its columns the first release had, if not all. JSON lists the others' assumed marks apart.
    std::optional<std::size_t> releasedColumns;
    /// So many of its last columns are the studio's own.
    std::size_t ownColumns = 0;

    const TableCell& at(std::size_t row, std::size_t column) const {
        return cells[row * columns.size() + column];
    }

    /// The cell with these headings' ids, or null.
    const TableCell* find(std::string_view rowId, std::string_view columnId) const;
    bool editable() const;

    bool operator==(const Table&) const = default;
};

/// Beside "assumed" in a row's JSON, for the columns after the released ones.
constexpr const char* alsoAssumedKey = "also_assumed";

/// The value as people read it, with dots in numbers.
std::string displayText(const CellValue& value, std::optional<int> decimals = std::nullopt);

} // namespace lw
