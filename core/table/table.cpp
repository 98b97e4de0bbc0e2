#include "core/table/table.h"

#include "core/base/ids.h"

#include <algorithm>

namespace lw {

const TableCell* Table::find(std::string_view rowId, std::string_view columnId) const {
    const TableHeading* row = findById(rows, rowId);
    const TableHeading* column = findById(columns, columnId);
    return row != nullptr && column != nullptr ? &at(row - rows.data(), column - columns.data()) : nullptr;
}

bool Table::editable() const {
    return std::ranges::any_of(cells, &TableCell::editable);
}

std::string displayText(const CellValue& value, std::optional<int> decimals) {
    if (const auto* number = std::get_if<double>(&value)) {
        return decimals ? fixedNumber(*number, *decimals) : exactNumber(*number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "yes" : "no";
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : std::string();
}

} // namespace lw
