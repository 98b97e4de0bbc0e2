#include "core/table/stored_cells.h"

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
    return value.is_number() ? CellValue(value.get<double>()) : CellValue();
}

} // namespace

TableCell storedCell(const Sections& project, JsonPath path, CellValue value, CellFormat format) {
    const bool assumed = project.isAssumed(path);
    return {std::move(value), std::move(path), assumed, "", std::move(format)};
}

Table withStoredColumns(Table table, const Sections& project, const JsonPath& rowsPath,
                        const std::vector<StoredColumn>& columns) {
    for (const StoredColumn& column : columns) {
        table.columns.push_back(column.heading);
    }
    for (const TableHeading& row : table.rows) {
        for (const StoredColumn& column : columns) {
            const JsonPath path = rowsPath / row.id / column.place;
            table.cells.push_back(
                {storedValue(project, path), path, project.isAssumed(path), "", column.format});
        }
    }
    return table;
}

} // namespace lw
