#include "core/io/sheets/table_locator.h"

#include "core/base/text.h"
#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/wiki_table.h"

#include <fmt/format.h>

#include <span>
#include <tuple>

namespace lw::io {

std::string LocatedSheet::placeName(SheetPlace place) const {
    const SheetRow& row = (*sheet)[place.row];
    const bool below = place.row != layout.headingRow;
    const std::string heading = tidied(headingRow().at(place.column - layout.shift).substr(0, 120));
    if (origin == SheetOrigin::Json) {
        return below ? (JsonPath(std::string(row.at(0))) / heading).text() : "";
    }
    return (origin == SheetOrigin::Workbook ? columnLetters(place.column) + std::to_string(row.line)
                                            : fmt::format("line {}, column {}", row.line, place.column + 1)) +
           (place.row > layout.headingRow && !heading.empty() ? " (" + heading + ")" : "");
}

std::string LocatedSheet::rowName(const SheetRow& row) const {
    return origin == SheetOrigin::Json
               ? "A row"
               : fmt::format("{} {}", origin == SheetOrigin::Workbook ? "Row" : "Line", row.line);
}

std::string LocatedSheet::columnName(std::size_t column) const {
    return "Column " + (origin == SheetOrigin::Workbook ? columnLetters(column) : std::to_string(column + 1));
}

SplitSheet splitText(std::string_view text) {
    SplitSheet split;
    const bool wiki = hasWikiTable(text);
    for (const char separator : {'\t', ',', ';', '|'}) {
        if (wiki ? separator != '|' : text.find(separator) == std::string_view::npos) {
            continue;
        }
        auto sheet = wiki ? sheetFromWiki(text) : splitSheet(text, separator);
        if (!sheet) {
            split.problems = sheet.error();
            continue;
        }
        // Excel's own way of naming the separator.
        if (!wiki && lowerAscii(text.substr(0, 4)) == "sep=" && !sheet->empty()) {
            sheet->erase(sheet->begin());
        }
        split.ways.push_back(
            {.sheet = std::make_shared<const Sheet>(std::move(*sheet)), .separator = separator});
    }
    return split;
}

Result<LocatedSheet> locateTable(const SplitSheet& split, const Table& table, const TableRole& role) {
    const auto rank = [](const LocatedSheet& way) {
        return std::tuple(way.layout.fit(), way.layout.cornerFits, way.headingRow().fields.size());
    };
    std::optional<LocatedSheet> best;
    for (LocatedSheet way : split.ways) {
        if (const auto layout = findLayout(*way.sheet, table, role)) {
            way.layout = *layout;
            best = !best || rank(way) > rank(*best) ? way : *best;
        }
    }
    if (!split.problems.empty() && (!best || best->layout.fit().second == 0)) {
        return fail(split.problems);
    }
    if (!split.ways.empty() && split.ways.front().sheet->size() == 1) {
        return fail("", "has only one row; a table needs a row of headings, and rows of values under it");
    }
    return best ? Result<LocatedSheet>(std::move(*best)) : noTableFound(table);
}

bool comesWithHeadings(std::string_view text, const Table& table, const std::string& tableId) {
    const auto located = locateTable(splitText(text), table, roleOfTable(tableId));
    return located &&
           (located->layout.fit().first || located->layout.cornerFits || located->layout.headingsFound > 1);
}

Failure noTableFound(const Table& table) {
    const auto examples = [](const std::vector<TableHeading>& headings) {
        std::vector<std::string> labels;
        for (const TableHeading& heading :
             std::span(headings).first(std::min<std::size_t>(headings.size(), 3))) {
            labels.push_back(heading.label);
        }
        return labels.empty() ? "" : " such as " + join(labels, ", ");
    };
    return fail(
        "", fmt::format("no table found: it needs a row of headings{}, and under it rows that start with "
                        "names{} (or the other way round), with commas, semicolons or tabs between the cells",
                        examples(table.columns), examples(table.rows)));
}

} // namespace lw::io
