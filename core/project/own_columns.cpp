#include "core/project/own_columns.h"

#include "core/base/ids.h"
#include "core/project/entries.h"
#include "core/project/kinds.h"
#include "core/project/tables.h"
#include "core/table/stored_cells.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw {
namespace {

/// A table that takes own columns.
struct OwnHost {
    std::string id;
    /// The object whose members are its rows.
    JsonPath rows;
};

const std::vector<OwnHost>& ownHosts() {
    static const std::vector<OwnHost> hosts = [] {
        std::vector kinds{EntryKind::Good, EntryKind::Building, EntryKind::Biome, EntryKind::ModifierSet,
                          EntryKind::Terrain};
        for (const KindModule& kind : kindModules()) {
            std::ranges::transform(kind.entries, std::back_inserter(kinds),
                                   [](const KindEntries& entries) { return entriesCalled(entries.noun); });
        }
        std::vector<OwnHost> all;
        std::ranges::transform(kinds, std::back_inserter(all), [](EntryKind kind) {
            return OwnHost{tableOfEntries(kind), entriesPath(kind)};
        });
        all.push_back({"civic", village::rulesPath() / "placement.civic"});
        return all;
    }();
    return hosts;
}

JsonPath ownPath(std::string_view tableId) {
    return JsonPath(ownColumnsKey) / tableId;
}

constexpr std::string_view clashPrefix = "own-";

JsonPath ownColumnPath(std::string_view tableId, std::string_view headingId) {
    return ownPath(tableId) / headingId.substr(headingId.starts_with(clashPrefix) ? clashPrefix.size() : 0);
}

std::vector<std::string> keysAt(const Sections& project, const JsonPath& path) {
    ReadLog unused;
    return Reader(project.find(path), path, unused).keys();
}

Result<void> requireFreeHeading(const Table& table, const std::string& name, std::string_view own) {
    if (trim(name).empty()) {
        return fail("", "A column needs a name.");
    }
    const std::string folded = lowerAscii(trim(name));
    const auto hasName = [&](const TableHeading& column) {
        return column.id != own && (lowerAscii(column.label) == folded || column.id == folded);
    };
    if (std::ranges::any_of(table.columns, hasName) || folded == lowerAscii(table.corner) ||
        folded == assumedKey) {
        return fail("", fmt::format("Another column is called {}.", inQuotes(name)));
    }
    return {};
}

} // namespace

std::string tableOfEntries(EntryKind kind) {
    if (const auto own = entriesOfKind(kind)) {
        return fmt::format("{}-{}", own->kind, own->entries->path.lastKey());
    }
    return kind == EntryKind::Basket || kind == EntryKind::Step ? ""
           : kind == EntryKind::ModifierSet                     ? "modifiers"
                                                                : entriesPath(kind).lastKey();
}

bool takesOwnColumns(std::string_view tableId) {
    return findById(ownHosts(), tableId) != nullptr;
}

void readOwnColumns(const Reader& in, const Project& project) {
    for (const auto& [host, columns] : in.entriesOf(idsOf(ownHosts()), "table")) {
        const std::vector<std::string> rows = keysAt(project.sections(), ownHosts()[host].rows);
        for (const Reader& column : columns.entries({0, maxOwnColumns})) {
            column["name"].name();
            const bool isText = column["type"].oneOf({"text", "number"}, "type").value_or(0) == 0;
            for (const auto& [row, value] : column["values"].entriesOf(rows, "row")) {
                if (value.present() && isText) {
                    value.text();
                } else if (value.present()) {
                    value.number(ownNumberRange);
                }
            }
        }
    }
}

Table withOwnColumns(Table table, std::string_view tableId, const Sections& project) {
    const std::vector<std::string> ids = keysAt(project, ownPath(tableId));
    if (ids.empty()) {
        return table;
    }
    const auto textAt = [&](const JsonPath& path) {
        return withoutAssumedMark(*project.find(path)).get<std::string>();
    };
    std::vector<TableCell> cells;
    cells.reserve(table.rows.size() * (table.columns.size() + ids.size()));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            cells.push_back(table.at(row, column));
        }
        for (const std::string& id : ids) {
            const JsonPath column = ownPath(tableId) / id;
            const bool isText = textAt(column / "type") == "text";
            cells.push_back(storedCell(project, column / "values" / table.rows[row].id,
                                       CellFormat{.type = isText ? CellType::Text : CellType::Number,
                                                  .range = ownNumberRange,
                                                  .nullable = !isText,
                                                  .sparse = true}));
        }
    }
    table.cells = std::move(cells);
    for (const std::string& id : ids) {
        // A file written by hand, or before the table grew, may use one of the table's own ids.
        const bool taken = findById(table.columns, id) != nullptr;
        table.columns.push_back(
            {taken ? std::string(clashPrefix) + id : id, textAt(ownPath(tableId) / id / "name")});
    }
    table.ownColumns = ids.size();
    return table;
}

Result<NewOwnColumn> addOwnColumn(const Project& project, std::string_view tableId, const std::string& name,
                                  OwnType type) {
    if (!takesOwnColumns(tableId)) {
        return fail("", fmt::format("Only these tables take columns of your own: {}.",
                                    listInWords(idsOf(ownHosts()))));
    }
    const Table table = buildTable(project, tableId).value();
    if (table.ownColumns >= maxOwnColumns) {
        return fail("", fmt::format("A table takes at most {} columns of your own.", maxOwnColumns));
    }
    if (const auto free = requireFreeHeading(table, name, {}); !free) {
        return fail(free.error());
    }
    const std::string stem = idStem(name).value_or("column");
    NewOwnColumn added{stem};
    for (int number = 2; findById(table.columns, added.id) != nullptr || added.id == alsoAssumedKey;
         ++number) {
        added.id = fmt::format("{}_{}", stem, number);
    }
    for (const JsonPath& holder : {JsonPath(ownColumnsKey), ownPath(tableId)}) {
        if (const Json* held = project.find(holder); held == nullptr || held->is_null()) {
            added.edits.push_back(Edit::setJson(holder, Json::object()));
        }
    }
    added.edits.push_back(
        Edit::setJson(ownPath(tableId) / added.id, {{"name", std::string(trim(name))},
                                                    {"type", type == OwnType::Text ? "text" : "number"},
                                                    {"values", Json::object()}}));
    return added;
}

Result<Edits> renameOwnColumn(const Project& project, std::string_view tableId, const std::string& id,
                              const std::string& name) {
    return buildTable(project, tableId)
        .and_then([&](const Table& table) { return requireFreeHeading(table, name, id); })
        .map([&] {
            return Edits{Edit::setText(ownColumnPath(tableId, id) / "name", std::string(trim(name)))};
        });
}

Edits removeOwnColumn(const Project& project, std::string_view tableId, const std::string& id) {
    // What would be left empty goes too, so that the project is as it was before its first column.
    JsonPath place = ownColumnPath(tableId, id);
    while (!place.parent().empty() && keysAt(project.sections(), place.parent()).size() == 1) {
        place = place.parent();
    }
    return {Edit::remove(place)};
}

Edits ownValueCopyEdits(const Project& project, EntryKind kind, const std::string& original,
                        const std::string& copy) {
    Edits edits;
    const std::string tableId = tableOfEntries(kind);
    for (const std::string& id :
         tableId.empty() ? std::vector<std::string>() : keysAt(project.sections(), ownPath(tableId))) {
        const JsonPath values = ownPath(tableId) / id / "values";
        if (const Json* value = project.find(values / original)) {
            edits.push_back(Edit::setJson(values / copy, *value));
        }
    }
    return edits;
}

} // namespace lw
