#include "core/table/stored_cells.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

CellValue storedValue(const Sections& project, const JsonPath& path) {
    const Json* marked = project.find(path);
    if (marked == nullptr) {
        return {};
    }
    const Json& value = withoutAssumedMark(*marked);
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_boolean()) {
        return value.get<bool>();
    }
    if (value.is_object()) {
        std::vector<std::string> terms;
        for (const auto& amount : value.items()) {
            terms.push_back(displayText(storedValue(project, path / amount.key())) + ' ' + amount.key());
        }
        return join(terms, " + ");
    }
    return value.is_number() ? CellValue(value.get<double>()) : CellValue();
}

} // namespace

TableCell storedCell(const Sections& project, JsonPath path, CellValue value, CellFormat format) {
    const bool assumed = project.isAssumed(path);
    return {std::move(value), std::move(path), assumed, "", std::move(format)};
}

TableCell storedCell(const Sections& project, JsonPath path, CellFormat format) {
    CellValue value = storedValue(project, path);
    if (value == CellValue() && (format.type == CellType::Amounts || format.type == CellType::Text)) {
        value = std::string();
    }
    return storedCell(project, std::move(path), std::move(value), std::move(format));
}

Table withStoredColumns(Table table, const Sections& project, const JsonPath& rowsPath,
                        const std::vector<StoredColumn>& columns) {
    for (const StoredColumn& column : columns) {
        table.columns.push_back(column.heading);
    }
    for (const TableHeading& row : table.rows) {
        for (const StoredColumn& column : columns) {
            table.cells.push_back(storedCell(project, rowsPath / row.id / column.place, column.format));
        }
    }
    return table;
}

} // namespace lw
