#include "core/io/sheets/sheet_layout.h"

#include "core/base/ids.h"
#include "core/base/json.h"
#include "core/io/sheets/cells/amounts.h"
#include "core/io/sheets/cells/column_meanings.h"
#include "core/io/sheets/cells/heading_words.h"
#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/number_reader.h"

#include <algorithm>
#include <span>
#include <utility>

namespace lw::io {
namespace {

// Bounds on the search, far beyond any title block or table.
constexpr std::size_t headingRowsSearched = 60;
constexpr std::size_t labelRowsSearched = 400;
constexpr std::size_t labelColumnsSearched = 70;
constexpr std::size_t headingFieldsSearched = 400;

/// The layout if this row is the headings, and `across` is what they name.
std::optional<SheetLayout> layoutAt(const Sheet& sheet, std::size_t row, const HeadingIndex& across,
                                    const HeadingIndex& down) {
    const auto fields =
        std::span(sheet[row].fields).first(std::min(sheet[row].fields.size(), headingFieldsSearched));
    const auto below = std::span(sheet).subspan(row + 1, std::min(sheet.size() - row - 1, labelRowsSearched));
    std::vector<std::size_t> headingColumns;
    std::optional<std::size_t> firstResembling;
    for (const SheetField& field : fields) {
        if (across.find(field.text)) {
            headingColumns.push_back(field.column);
        } else if (field.column > 0 && !firstResembling && fields.size() < 40 &&
                   across.resembles(field.text)) {
            firstResembling = field.column;
        }
    }
    if (below.empty() || (headingColumns.empty() && !firstResembling)) {
        return std::nullopt;
    }
    // At most one name and then numbers is a row of values.
    if ((headingColumns.empty() || headingColumns == std::vector{fields.front().column}) &&
        std::ranges::any_of(fields.subspan(1), looksNumeric, &SheetField::text)) {
        return std::nullopt;
    }
    SheetLayout layout{row, below.front().fields.front().column};
    // The names may stand in any column. One that has a heading of the table's comes last, since a column of
    // short names is data unless there is nothing else to go by.
    std::vector<std::size_t> candidates;
    for (std::size_t column = 0; column < std::min(fields.back().column + 2, labelColumnsSearched);
         ++column) {
        // The Assumed column holds names too, but of columns.
        if (std::ranges::find(headingColumns, column) == headingColumns.end() &&
            foldedName(sheet[row].at(column)) != assumedKey) {
            candidates.push_back(column);
        }
    }
    if (!headingColumns.empty()) {
        candidates.push_back(headingColumns.front());
    }
    for (const std::size_t column : candidates) {
        const auto labels = static_cast<std::size_t>(std::ranges::count_if(below, [&](const SheetRow& line) {
            return !line.at(column).empty() && down.find(line.at(column));
        }));
        if (labels > layout.labelsFound) {
            layout.labelsFound = labels;
            layout.labelColumn = column;
        }
    }
    const bool headingOverLabels = !headingColumns.empty() && headingColumns.front() == layout.labelColumn;
    // A title that happens to be a name isn't a heading row: the next row would have to be data.
    if (headingOverLabels && down.find(below.front().at(layout.labelColumn)) &&
        std::ranges::any_of(below,
                            [&](const SheetRow& line) { return line.width == sheet[row].width + 1; })) {
        layout.shift = 1;
    }
    layout.headingsFound = std::ranges::count_if(
        headingColumns, [&](std::size_t column) { return column + layout.shift != layout.labelColumn; });
    return layout.headingsFound > 0 || firstResembling ? std::optional(layout) : std::nullopt;
}

std::optional<SheetLayout> layoutByNames(const Sheet& sheet, const Table& table) {
    const HeadingIndex rows(table.rows);
    const HeadingIndex columns(table.columns);
    std::optional<SheetLayout> best;
    for (std::size_t row = 0; row < std::min(sheet.size(), headingRowsSearched); ++row) {
        for (const bool transposed : {false, true}) {
            auto layout = layoutAt(sheet, row, transposed ? rows : columns, transposed ? columns : rows);
            if (layout && (!best || layout->fit() > best->fit())) {
                layout->transposed = transposed;
                best = layout;
            }
        }
        // Values above a later heading row would be passed over, so the first that has data under it wins.
        if (best && best->fit().first && best->headingRow == row &&
            (best->transposed ? columns : rows).find(sheet[row + 1].at(best->labelColumn))) {
            break;
        }
    }
    return best;
}

bool holdsAnyValue(const SheetRow& row) {
    return std::ranges::any_of(row.fields, looksLikeValue, &SheetField::text);
}

std::span<const SheetRow> rowsBelow(const Sheet& sheet, std::size_t row) {
    return std::span(sheet).subspan(row + 1, std::min(sheet.size() - row - 1, labelRowsSearched));
}

/// How surely a heading stands above the names of the table's rows.
enum class Corner { No, Id, Name, Entries };

Corner cornerOf(std::string_view heading, const Table& table, const TableRole& role) {
    const std::string folded = foldedName(heading);
    if (namesEntries(heading, role.rows) || folded == foldedName(table.corner)) {
        return Corner::Entries;
    }
    return folded == "name" ? Corner::Name : folded == "id" || folded == "key" ? Corner::Id : Corner::No;
}

/// The column under these headings that looks most like a list of names, with how sure that is.
std::optional<std::pair<Corner, std::size_t>> namesColumn(const Sheet& sheet, std::size_t row,
                                                          const Table& table, const TableRole& role) {
    const auto below = rowsBelow(sheet, row);
    std::optional<std::pair<Corner, std::size_t>> best;
    for (std::size_t column = 0; column <= std::min(sheet[row].fields.back().column, labelColumnsSearched);
         ++column) {
        const Corner corner = cornerOf(sheet[row].at(column), table, role);
        const auto holdsName = [&](const SheetRow& line) {
            return !line.at(column).empty() && !looksNumeric(line.at(column)) && line.fields.size() > 1;
        };
        if ((!best || corner > best->first) && foldedName(sheet[row].at(column)) != assumedKey &&
            (corner == Corner::Entries || std::ranges::any_of(below, holdsName))) {
            best = {corner, column};
        }
    }
    return best;
}

std::size_t labelsIn(const Sheet& sheet, const SheetLayout& layout,
                     const std::vector<TableHeading>& headings) {
    const HeadingIndex names(headings);
    return std::ranges::count_if(rowsBelow(sheet, layout.headingRow), [&](const SheetRow& line) {
        return !line.at(layout.labelColumn).empty() && names.find(line.at(layout.labelColumn));
    });
}

/// Counts the headings that are usual names for the table's columns too.
std::size_t headingsIn(const Sheet& sheet, const SheetLayout& layout, const Table& table) {
    const ColumnInterpreter columns(table, {});
    const HeadingIndex rows(table.rows);
    const auto& fields = sheet[layout.headingRow].fields;
    return std::ranges::count_if(std::span(fields).first(std::min(fields.size(), headingFieldsSearched)),
                                 [&](const SheetField& field) {
                                     return field.column + layout.shift != layout.labelColumn &&
                                            (layout.transposed
                                                 ? rows.find(field.text).has_value()
                                                 : columns.recognise({.text = field.text}).has_value());
                                 });
}

/// For a sheet of another game, whose names are all new: the fullest row above the values is its headings.
std::optional<SheetLayout> layoutByShape(const Sheet& sheet, const Table& table, const TableRole& role) {
    std::optional<std::size_t> headings;
    std::pair<bool, std::size_t> best{false, 1};
    for (std::size_t row = 0; row + 1 < sheet.size() && row < headingRowsSearched; ++row) {
        const auto& fields = sheet[row].fields;
        const bool hasCorner =
            fields.size() > 1 && std::ranges::any_of(fields, [&](const SheetField& field) {
                return field.column < labelColumnsSearched && cornerOf(field.text, table, role) != Corner::No;
            });
        const bool values = holdsAnyValue(sheet[row]);
        if (values && headings && fields.size() > 1) {
            break;
        }
        if (const std::pair rank{hasCorner, fields.size()}; rank > best && (hasCorner || !values)) {
            best = rank;
            headings = row;
        }
        if (hasCorner) {
            break;
        }
    }
    const auto names = headings ? namesColumn(sheet, *headings, table, role) : std::nullopt;
    if (!names) {
        return std::nullopt;
    }
    SheetLayout layout{*headings, names->second,
                       namesEntries(sheet[*headings].at(names->second), role.columns)};
    layout.labelsFound = labelsIn(sheet, layout, layout.transposed ? table.columns : table.rows);
    layout.headingsFound = headingsIn(sheet, layout, table);
    return layout;
}

/// A few known names in another column, such as one of prerequisites, don't make that the column of names.
void preferNamesColumn(SheetLayout& layout, const Sheet& sheet, const Table& table, const TableRole& role) {
    const auto names = namesColumn(sheet, layout.headingRow, table, role);
    if (!names || layout.transposed || layout.shift > 0) {
        return;
    }
    const auto listed = std::ranges::count_if(rowsBelow(sheet, layout.headingRow), [&](const SheetRow& row) {
        return !row.at(names->second).empty();
    });
    const std::size_t known = labelsIn(sheet, {layout.headingRow, names->second}, table.rows);
    const Corner current = cornerOf(sheet[layout.headingRow].at(layout.labelColumn), table, role);
    // Beside a column of ids, a table's own Name column holds new names.
    const bool renames = names->first == Corner::Name && findById(table.columns, "name") != nullptr;
    if (names->first > current &&
        (std::cmp_less(2 * layout.labelsFound, listed) || (!renames && known >= layout.labelsFound))) {
        layout.labelColumn = names->second;
        layout.labelsFound = known;
    }
}

bool givesUnits(const Sheet& sheet, const SheetLayout& layout, const Table& table) {
    if (layout.transposed || layout.headingRow + 2 >= sheet.size() || sheet[layout.headingRow].line == 0) {
        return false;
    }
    const SheetRow& row = sheet[layout.headingRow + 1];
    const std::string label = foldedName(row.at(layout.labelColumn));
    const bool unnamed = label.empty() || label == "unit" || label == "units" || isTypeWord(label) ||
                         label == foldedName(sheet[layout.headingRow].at(layout.labelColumn));
    return unnamed && !row.afterGap && !holdsAnyValue(row) && !HeadingIndex(table.rows).find(label) &&
           !row.fields.front().text.starts_with('#');
}

} // namespace

std::optional<SheetLayout> findLayout(const Sheet& sheet, const Table& table, const TableRole& role) {
    auto layout = layoutByNames(sheet, table);
    if (layout) {
        preferNamesColumn(*layout, sheet, table, role);
        layout->headingsFound = headingsIn(sheet, *layout, table);
    }
    if (!layout || !layout->fit().first) {
        const auto shaped = layoutByShape(sheet, table, role);
        if (shaped && (!layout || shaped->headingsFound >= layout->headingsFound ||
                       (layout->transposed && shaped->headingRow < layout->headingRow))) {
            layout = shaped;
        }
    }
    if (layout) {
        layout->cornerFits = namesEntries(sheet[layout->headingRow].at(layout->labelColumn),
                                          layout->transposed ? role.columns : role.rows);
        layout->hasUnits = givesUnits(sheet, *layout, table);
    }
    return layout;
}

} // namespace lw::io
