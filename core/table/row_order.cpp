#include "core/table/row_order.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>

namespace lw {
namespace {

template <class Before>
std::vector<std::size_t> rowPositions(const Table& table, const Before& before) {
    std::vector<std::size_t> rows(table.rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, before);
    return rows;
}

} // namespace

std::vector<std::string> rowsSortedBy(const Table& table, std::optional<std::size_t> column,
                                      SortDirection direction) {
    const auto key = [&](std::size_t row) {
        CellValue value = column ? table.at(row, *column).value : table.rows[row].label;
        if (const auto* text = std::get_if<std::string>(&value)) {
            value = text->empty() ? CellValue() : lowerAscii(*text);
        }
        return value;
    };
    const auto before = [&](std::size_t first, std::size_t second) {
        const CellValue left = key(first);
        const CellValue right = key(second);
        if (left == CellValue() || right == CellValue()) {
            return left != CellValue();
        }
        return direction == SortDirection::Ascending ? left < right : right < left;
    };
    std::vector<std::string> ids;
    std::ranges::transform(rowPositions(table, before), std::back_inserter(ids),
                           [&](std::size_t row) { return table.rows[row].id; });
    return ids;
}

Table withRowOrder(Table table, const std::vector<std::string>& ids) {
    if (ids.empty()) {
        return table;
    }
    std::vector<std::ptrdiff_t> ranks;
    std::ranges::transform(table.rows, std::back_inserter(ranks), [&](const TableHeading& row) {
        return std::ranges::find(ids, row.id) - ids.begin();
    });
    std::vector<TableHeading> rows;
    std::vector<TableCell> cells;
    const auto width = std::ssize(table.columns);
    for (const std::size_t row : rowPositions(
             table, [&](std::size_t first, std::size_t second) { return ranks[first] < ranks[second]; })) {
        rows.push_back(table.rows[row]);
        const auto first = table.cells.begin() + static_cast<std::ptrdiff_t>(row) * width;
        std::move(first, first + width, std::back_inserter(cells));
    }
    table.rows = std::move(rows);
    table.cells = std::move(cells);
    return table;
}

} // namespace lw
