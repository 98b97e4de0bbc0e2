#include "core/io/sheets/table_shape.h"

#include "core/base/ids.h"
#include "core/base/text.h"

#include <QString>
#include <fmt/format.h>

#include <algorithm>

namespace lw::io {
namespace {

/// A row or column to show, by its position among those on offer.
struct ChosenLine {
    std::size_t index = 0;
    std::optional<std::string> heading;
};

/// A backslash keeps a comma in its item.
std::vector<std::string> itemsOfLists(const std::vector<std::string>& lists) {
    std::vector<std::string> items;
    for (const std::string& list : lists) {
        bool goesOn = false;
        for (const std::string& piece : split(list, ',')) {
            if (goesOn) {
                items.back().back() = ',';
                items.back() += piece;
            } else {
                items.push_back(piece);
            }
            goesOn = piece.ends_with('\\');
        }
    }
    return items;
}

/// Ids come before names, and names in their own case before those in any.
Result<std::size_t> lineNamed(const std::vector<TableHeading>& offered, std::string_view written,
                              const char* what) {
    const std::string name(trim(written));
    if (const TableHeading* heading = findById(offered, name)) {
        return static_cast<std::size_t>(heading - offered.data());
    }
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto matches = [&](const std::string& text) {
            return !text.empty() &&
                   QString::fromStdString(text).compare(QString::fromStdString(name), sensitivity) == 0;
        };
        std::vector<std::string> ids;
        for (const TableHeading& heading : offered) {
            if (matches(heading.label) || matches(heading.fullName)) {
                ids.push_back(heading.id);
            }
        }
        if (ids.size() > 1) {
            return fail("",
                        fmt::format("{} may be {}; write the id", inQuotes(name), listInWords(ids, "or")));
        }
        if (!ids.empty()) {
            return indexOfId(offered, ids.front(), what);
        }
    }
    return fail("", unknownName(what, name, idsOf(offered)));
}

/// A star stands for those of the first `own` that aren't named.
Result<std::vector<ChosenLine>> chosenLines(const std::vector<TableHeading>& offered, std::size_t own,
                                            const std::vector<std::string>& lists, const char* what) {
    std::vector<ChosenLine> chosen;
    std::vector<bool> named(offered.size());
    std::optional<std::size_t> star;
    for (const std::string& item : itemsOfLists(lists.empty() ? std::vector<std::string>{"*"} : lists)) {
        if (trim(item) == "*") {
            star = star.value_or(chosen.size());
            continue;
        }
        // A name may hold an equals sign itself.
        const std::size_t sign = lineNamed(offered, item, what) ? std::string::npos : item.find('=');
        const auto index = lineNamed(offered, item.substr(0, sign), what);
        if (!index || named[*index]) {
            return failWithin(fmt::format("--{}s", what),
                              index ? Diagnostics{{"", inQuotes(offered[*index].id) + " is named twice"}}
                                    : index.error());
        }
        named[*index] = true;
        chosen.push_back({*index});
        if (sign != std::string::npos) {
            chosen.back().heading = trim(std::string_view(item).substr(sign + 1));
        }
    }
    std::vector<ChosenLine> others;
    for (std::size_t index = 0; star && index < own; ++index) {
        if (!named[index]) {
            others.push_back({index});
        }
    }
    chosen.insert(chosen.begin() + static_cast<std::ptrdiff_t>(star.value_or(0)), others.begin(),
                  others.end());
    return chosen;
}

TableHeading shownHeading(TableHeading heading, const ChosenLine& line, bool inFull) {
    heading.label =
        line.heading.value_or(inFull && !heading.fullName.empty() ? heading.fullName : heading.label);
    return heading;
}

Table transposedTable(const Table& table) {
    Table turned = table;
    std::swap(turned.rows, turned.columns);
    for (std::size_t index = 0; index < table.cells.size(); ++index) {
        turned.cells[index] = table.at(index % table.rows.size(), index / table.rows.size());
    }
    return turned;
}

} // namespace

std::vector<std::string> TableShape::options() const {
    std::vector<std::string> words;
    for (const auto& [option, lists] : {std::pair{"--rows=", &rows}, {"--columns=", &columns}}) {
        if (!lists->empty()) {
            words.push_back(option + join(*lists, ","));
        }
    }
    const auto add = [&words](bool given, std::string word) {
        if (given) {
            words.push_back(std::move(word));
        }
    };
    add(fullNames != FullNames::None, "--full-names=" + fullNamesIds[static_cast<std::size_t>(fullNames)]);
    add(blank.has_value(), "--blank=" + exactNumber(blank.value_or(0)));
    add(skipBlankRows, "--skip-blank-rows");
    add(decimals.has_value(), fmt::format("--decimals={}", decimals.value_or(0)));
    add(transposed, "--transpose");
    return words;
}

Result<Table> shapedTable(const Table& table, const TableShape& shape) {
    if (shape == TableShape()) {
        return table;
    }
    const std::size_t idIndex = table.columns.size();
    std::vector<TableHeading> offered = table.columns;
    offered.push_back(idColumn);
    offered.push_back({firstColumnId, table.corner});
    const auto rows = chosenLines(table.rows, table.rows.size(), shape.rows, "row");
    auto columns = chosenLines(offered, idIndex, shape.columns, "column");
    if (const Diagnostics problems = problemsOf(rows, columns); !problems.empty()) {
        return fail(problems);
    }
    Table shaped{.title = table.title,
                 .corner = shape.transposed ? "" : table.corner,
                 .decimals = shape.decimals ? shape.decimals : table.decimals,
                 .neutral = table.neutral};
    if (const auto corner = std::ranges::find(*columns, idIndex + 1, &ChosenLine::index);
        corner != columns->end()) {
        shaped.corner = corner->heading.value_or(shaped.corner);
        columns->erase(corner);
    }
    const auto inFull = [&shape](FullNames side) {
        return shape.fullNames == side || shape.fullNames == FullNames::Both;
    };
    for (const ChosenLine& column : *columns) {
        shaped.columns.push_back(shownHeading(offered[column.index], column, inFull(FullNames::Columns)));
    }
    for (const ChosenLine& row : *rows) {
        std::vector<TableCell> cells;
        bool isBlank = true;
        for (const ChosenLine& column : *columns) {
            if (column.index == idIndex) {
                cells.push_back({table.rows[row.index].id});
                continue;
            }
            const TableCell& cell = table.at(row.index, column.index);
            // An assumed number keeps its place, for its star.
            const bool leftOut = shape.blank && cell.value == CellValue(*shape.blank) && !cell.assumed;
            cells.push_back(leftOut ? TableCell() : cell);
            isBlank = isBlank && displayText(cells.back().value).empty();
        }
        if (!isBlank || !shape.skipBlankRows) {
            shaped.rows.push_back(shownHeading(table.rows[row.index], row, inFull(FullNames::Rows)));
            std::ranges::move(cells, std::back_inserter(shaped.cells));
        }
    }
    return shape.transposed ? transposedTable(shaped) : shaped;
}

Result<std::string> cellInWords(const Table& table, const std::string& place, std::optional<int> decimals) {
    const std::vector<std::string> names = itemsOfLists({place});
    if (names.size() != 2) {
        return fail("--cell", "must be ROW,COLUMN, not " + inQuotes(place));
    }
    const auto row = lineNamed(table.rows, names.front(), "row");
    const auto column = lineNamed(table.columns, names.back(), "column");
    if (const Diagnostics problems = problemsOf(row, column); !problems.empty()) {
        return failWithin("--cell", problems);
    }
    const std::string text = displayText(table.at(*row, *column).value, decimals ? decimals : table.decimals);
    return text.empty() ? "none" : text;
}

} // namespace lw::io
