#pragma once

#include "core/project/project.h"
#include "core/project/references.h"
#include "core/table/table.h"

namespace lw::io {

/// What an import may add to a table, and what studios call it.
struct TableRole {
    std::string id;
    std::optional<EntryKind> rows;
    std::optional<EntryKind> columns;
    bool takesOwnColumns = false;
    /// Whether its choices are goods.
    bool namesGoods = false;

    std::string rowScope() const { return rows ? entryNoun(*rows) : id + "_rows"; }
    std::string columnScope() const { return columns ? entryNoun(*columns) : id + "_columns"; }
};

TableRole roleOfTable(const std::string& id);

/// As buildTable. Studios list the civic buildings with the others, so that table has their rows too.
Result<Table> tableForImport(const Project& project, const std::string& id);

constexpr const char* buildingsTableId = "buildings";
constexpr const char* civicTableId = "civic";

/// Whether a heading says that its column lists such entries: "Resource" or "Item name" for goods.
bool namesEntries(std::string_view heading, std::optional<EntryKind> kind);

/// Whether a sheet's name is a usual one for the table, such as "Recipes" for the buildings.
bool suggestsTable(std::string_view sheetName, const TableRole& role);

} // namespace lw::io
