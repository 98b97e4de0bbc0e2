#include "core/io/sheets/sheet_layout.h"

#include "core/base/json.h"
#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/number_reader.h"

#include <algorithm>
#include <span>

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

} // namespace

std::optional<SheetLayout> findLayout(const Sheet& sheet, const Table& table) {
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

} // namespace lw::io
