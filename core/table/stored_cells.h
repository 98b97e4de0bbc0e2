#pragma once

#include "core/base/sections.h"
#include "core/table/table.h"

// What tables of a project's own values are built from.
namespace lw {

/// For anything with an id and a name.
template <class List>
std::vector<TableHeading> headingsOf(const List& list) {
    std::vector<TableHeading> headings;
    headings.reserve(list.size());
    for (const auto& item : list) {
        headings.push_back({item.id, item.name});
        if constexpr (requires { item.color; }) {
            headings.back().color = item.color;
        }
    }
    return headings;
}

TableCell storedCell(const Sections& project, JsonPath path, CellValue value, CellFormat format);

/// Of whatever the project holds there. An object of amounts reads "2 wood + 1 iron".
TableCell storedCell(const Sections& project, JsonPath path, CellFormat format);

/// A column whose value is at the same place in each row's object.
struct StoredColumn {
    TableHeading heading;
    /// Dotted.
    std::string place;
    CellFormat format;
};

/// Adds the columns and their cells to a table that has its rows, which are the members of `rowsPath`.
Table withStoredColumns(Table table, const Sections& project, const JsonPath& rowsPath,
                        const std::vector<StoredColumn>& columns);

} // namespace lw
