#include "core/io/sheets/sheet_choice.h"

#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/number_reader.h"
#include "core/io/sheets/workbook/workbook_writer.h"
#include "core/project/tables.h"

#include <algorithm>

namespace lw::io {
namespace {

struct TableCandidate {
    TableRole role;
    Table table;

    bool isImportable() const { return role.rows || table.editable(); }
    /// A hex world has resources, and that is also what most studios call their goods.
    bool soundsLikeGoods() const {
        return role.rows != EntryKind::Good && namesEntries(table.corner, EntryKind::Good);
    }
    bool isCalled(std::string_view name) const {
        return foldedName(name) == foldedName(sheetNameOf(role.id)) ||
               (foldedName(name) == foldedName(table.title) && !soundsLikeGoods());
    }
};

std::vector<TableCandidate> tableCandidates(const Project& project) {
    std::vector<TableCandidate> candidates;
    for (const TableInfo& info : tableInfos()) {
        candidates.push_back({roleOfTable(info.id), tableForImport(project, info.id).value()});
    }
    return candidates;
}

/// How many of the table's columns the sheet has, besides those that any list may have.
std::size_t tellingColumns(const LocatedSheet& sheet, const Table& table) {
    if (sheet.layout.transposed) {
        return sheet.layout.labelsFound;
    }
    const HeadingIndex columns(table.columns);
    return std::ranges::count_if(sheet.headingRow().fields, [&](const SheetField& field) {
        const auto column = columns.find(field.text);
        return column && table.columns[*column].id != "name" && table.columns[*column].id != "color" &&
               table.columns[*column].id != "kind";
    });
}

/// Outweighs all else.
constexpr std::size_t namedForIt = 10'000;

/// 0 if the sheet isn't that table. Headings count most, since many tables share their rows.
std::size_t fitOfSheet(const SplitSheet& sheet, const TableCandidate& candidate) {
    const bool called = candidate.isCalled(sheet.name);
    const auto located = locateTable(sheet, candidate.table, candidate.role);
    if (!located) {
        // A sheet that is too large is refused, rather than passed over.
        return called && !sheet.problems.empty() ? namedForIt : 0;
    }
    const SheetLayout& layout = located->layout;
    if (called && (layout.fit().second > 0 || layout.cornerFits)) {
        return namedForIt;
    }
    if (candidate.soundsLikeGoods() && tellingColumns(*located, candidate.table) < 2) {
        return 0;
    }
    // A cell such as "food" doesn't make a row of values the headings of the foods.
    if (!layout.cornerFits && layout.headingsFound < 2 &&
        std::ranges::any_of(located->headingRow().fields, looksNumeric, &SheetField::text)) {
        return 0;
    }
    const bool suggested = called || suggestsTable(sheet.name, candidate.role);
    const bool listsEntries =
        candidate.role.rows && tableOfEntries(*candidate.role.rows) == candidate.role.id;
    const bool canBeNew = listsEntries || (candidate.role.columns && (suggested || layout.headingsFound > 0));
    const bool fitsAsNew = canBeNew && (suggested || layout.cornerFits || layout.headingsFound > 1);
    if (!layout.fit().first && !fitsAsNew) {
        return 0;
    }
    return (suggested ? 400 : 0) + 100 * std::min<std::size_t>(layout.headingsFound, 12) +
           (layout.cornerFits ? 150 : 0) + (layout.fit().first ? 120 : 0) +
           std::min<std::size_t>(layout.labelsFound, 50);
}

struct TableFit {
    const TableCandidate* candidate = nullptr;
    std::size_t fit = 0;
};

TableFit bestTable(const SplitSheet& sheet, const std::vector<TableCandidate>& candidates) {
    const auto called = std::ranges::find_if(
        candidates, [&](const TableCandidate& each) { return each.isCalled(sheet.name); });
    // An exported workbook has the tables that are worked out too.
    if (called != candidates.end() && (!called->isImportable() || fitOfSheet(sheet, *called) == namedForIt)) {
        return called->isImportable() ? TableFit{&*called, namedForIt} : TableFit();
    }
    TableFit best;
    for (const TableCandidate& candidate : candidates) {
        if (const std::size_t fit = candidate.isImportable() ? fitOfSheet(sheet, candidate) : 0;
            fit > best.fit) {
            best = {&candidate, fit};
        }
    }
    return best;
}

} // namespace

std::vector<std::string> editableTableIds(const Project& project) {
    std::vector<std::string> ids;
    for (const TableCandidate& candidate : tableCandidates(project)) {
        if (candidate.isImportable()) {
            ids.push_back(candidate.role.id);
        }
    }
    return ids;
}

std::vector<std::optional<std::string>> chooseTables(const Project& project, const ImportSource& source,
                                                     const Answers& answers) {
    std::vector<TableCandidate> candidates;
    std::vector<std::optional<std::string>> ids;
    std::vector<TableFit> fits(source.sheets.size());
    std::map<std::string, std::size_t> bestFit;
    for (const SplitSheet& sheet : source.sheets) {
        TableFit& fit = fits[ids.size()];
        if (const auto given = answers.sheets.find(sheet.name); given != answers.sheets.end()) {
            ids.push_back(given->second);
            fit.fit = namedForIt;
        } else {
            if (candidates.empty()) {
                candidates = tableCandidates(project);
            }
            fit = bestTable(sheet, candidates);
            ids.push_back(fit.candidate != nullptr ? std::optional(fit.candidate->role.id) : std::nullopt);
        }
        std::size_t& best = bestFit[ids.back().value_or("")];
        best = std::max(best, fit.fit);
    }
    // Goods and buildings may be spread over sheets. A second sheet of goods by biomes is something else,
    // such as prices.
    for (std::size_t sheet = 0; sheet < ids.size(); ++sheet) {
        if (fits[sheet].candidate != nullptr && !fits[sheet].candidate->role.takesOwnColumns &&
            fits[sheet].fit < bestFit[*ids[sheet]]) {
            ids[sheet].reset();
        }
    }
    return ids;
}

} // namespace lw::io
