#include "core/io/sheets/table_role.h"

#include "core/io/sheets/heading_index.h"
#include "core/project/kinds.h"
#include "core/project/own_columns.h"
#include "core/project/tables.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw::io {
namespace {

QString wordsFor(EntryKind kind) {
    switch (kind) {
    case EntryKind::Good:
        return "good|resource|item|ware|commodit(?:y|ie)|product|material|cargo";
    case EntryKind::Building:
        return "building|structure|recipe|facilit(?:y|ie)|workshop|producer|factor(?:y|ie)";
    case EntryKind::Biome:
        return "biome|region";
    default:
        return QString::fromStdString(entryNoun(kind));
    }
}

bool foldedMatches(std::string_view text, const QString& pattern) {
    thread_local QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern)) {
        compiled.insert(pattern, QRegularExpression(pattern));
    }
    return compiled[pattern].match(QString::fromStdString(foldedName(text))).hasMatch();
}

/// The cell of `from` in the column that has this one's id or, for an own column, its name.
TableCell cellLike(const Table& from, std::size_t row, const TableHeading& column, bool own) {
    for (std::size_t index = 0; index < from.columns.size(); ++index) {
        if (own == (index >= from.columns.size() - from.ownColumns) &&
            (own ? from.columns[index].label == column.label : from.columns[index].id == column.id)) {
            return from.at(row, index);
        }
    }
    return {.note = "a civic building has none"};
}

} // namespace

TableRole roleOfTable(const std::string& id) {
    TableRole role{.id = id,
                   .takesOwnColumns = takesOwnColumns(id),
                   .namesGoods = id == buildingsTableId || id == civicTableId || id == "modifiers"};
    std::vector kinds{EntryKind::Good, EntryKind::Building, EntryKind::Biome, EntryKind::ModifierSet,
                      EntryKind::Terrain};
    for (const KindModule& kind : kindModules()) {
        std::ranges::transform(kind.entries, std::back_inserter(kinds),
                               [](const KindEntries& entries) { return entriesCalled(entries.noun); });
    }
    if (const auto kind = std::ranges::find(kinds, id, tableOfEntries); kind != kinds.end()) {
        role.rows = *kind;
    } else if (id == "terrain") {
        role.rows = EntryKind::Biome;
    } else if (id == "foods") {
        role.rows = EntryKind::Good;
    } else if (id == "multipliers" || id == "baskets") {
        role.rows = EntryKind::Good;
        role.columns = id == "baskets" ? EntryKind::Basket : EntryKind::Biome;
    }
    return role;
}

Result<Table> tableForImport(const Project& project, const std::string& id) {
    auto table = buildTable(project, id);
    if (!table || id != buildingsTableId) {
        return table;
    }
    const Table civic = buildTable(project, civicTableId).value();
    const HeadingIndex others(table->rows);
    for (std::size_t row = 0; row < civic.rows.size(); ++row) {
        if (others.find(civic.rows[row].label)) {
            continue;
        }
        table->rows.push_back(civic.rows[row]);
        for (std::size_t column = 0; column < table->columns.size(); ++column) {
            table->cells.push_back(cellLike(civic, row, table->columns[column],
                                            column >= table->columns.size() - table->ownColumns));
        }
    }
    return table;
}

bool namesEntries(std::string_view heading, std::optional<EntryKind> kind) {
    return kind && foldedMatches(heading, "^(?:" + wordsFor(*kind) + ")s?(?: ?(?:name|type))?$");
}

bool suggestsTable(std::string_view sheetName, const TableRole& role) {
    constexpr const char* factors = "multiplier|factor(?!y|ie)|modifier|bonus|yield|productivity";
    if (role.id == "multipliers") {
        return foldedMatches(sheetName, QString(factors) + "|biome|region");
    }
    if (!role.rows || tableOfEntries(*role.rows) != role.id || foldedMatches(sheetName, factors)) {
        return false;
    }
    const QString more = role.rows == EntryKind::Building ? "|production"
                         : role.rows == EntryKind::Good   ? "|price"
                                                          : "";
    return foldedMatches(sheetName, "\\b(?:" + wordsFor(*role.rows) + more + ")s?\\b");
}

} // namespace lw::io
