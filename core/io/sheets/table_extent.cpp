#include "core/io/sheets/table_extent.h"

#include "core/base/text.h"
#include "core/io/sheets/cell_reader.h"
#include "core/io/sheets/cells/amounts.h"
#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/number_reader.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lw::io {
namespace {

constexpr std::size_t maxExtentReports = 50;
constexpr std::size_t rowsSearchedForValues = 70;

bool holdsNoNumber(const SheetRow& row) {
    return std::ranges::none_of(row.fields, [](const SheetField& field) {
        return looksLikeValue(field.text) || field.kind != FieldKind::Text;
    });
}

class ExtentFinder {
public:
    ExtentFinder(const Sheet& sheet, const SheetLayout& layout, const Table& table)
        : sheet_(sheet), layout_(layout), headings_(sheet[layout.headingRow]),
          across_(layout.transposed ? table.rows : table.columns),
          down_(layout.transposed ? table.columns : table.rows) {}

    TableExtent run() && {
        checkRowsAbove();
        checkColumnsBeside();
        std::optional<std::size_t> other;
        for (std::size_t index = layout_.firstValueRow(); index < sheet_.size(); ++index) {
            const Role role = roleOf(index, other.has_value());
            if (other && role != Role::Row) {
                skipTable(*std::exchange(other, std::nullopt), index - 1);
            }
            if (role == Role::OtherHeadings) {
                other = index;
            } else if (role == Role::Row && !other) {
                extent_.rows.push_back(&sheet_[index]);
            }
        }
        if (other) {
            skipTable(*other, sheet_.size() - 1);
        }
        return std::move(extent_);
    }

private:
    enum class Role { Row, SameHeadings, OtherHeadings };

    std::string_view labelOf(const SheetRow& row) const { return row.at(layout_.labelColumn); }

    void report(const SheetRow& row, std::size_t column, std::string message) {
        if (extent_.problems.size() < maxExtentReports) {
            extent_.problems.emplace_back(SheetPlace{static_cast<std::size_t>(&row - sheet_.data()), column},
                                          std::move(message));
        }
    }

    void skipTable(std::size_t first, std::size_t last) {
        extent_.others.emplace_back(&sheet_[first], &sheet_[last]);
    }

    void checkRowsAbove() {
        const bool setApart = headings_.afterGap || headings_.ruledOff ||
                              (layout_.headingRow > 0 && sheet_[layout_.headingRow - 1].fields.size() == 1);
        std::optional<std::size_t> other;
        std::optional<std::size_t> lastValues;
        for (std::size_t index = 0; index < layout_.headingRow; ++index) {
            const SheetRow& row = sheet_[index];
            if (!other && row.fields.size() > 1 && holdsNoNumber(row) && (setApart || hasOurCorner(row))) {
                other = index;
            } else if (other && row.fields.size() > 1 && !holdsNoNumber(row)) {
                lastValues = index;
            } else if (down_.find(labelOf(row)) && looksNumeric(row.fields.back().text)) {
                report(row, layout_.labelColumn,
                       fmt::format("this row is above the headings, which are on line {}", headings_.line));
            }
        }
        if (lastValues) {
            skipTable(*other, *lastValues);
        }
    }

    /// A second column of names, before more of our headings, starts a table with rows of its own.
    void checkColumnsBeside() {
        const auto last = std::find_if(headings_.fields.rbegin(), headings_.fields.rend(),
                                       [&](const SheetField& field) { return across_.find(field.text); });
        for (const SheetRow& row : std::span(sheet_).subspan(layout_.headingRow + 1)) {
            for (const SheetField& field : row.fields) {
                if (layout_.shift > 0 || last == headings_.fields.rend() ||
                    field.column <= layout_.labelColumn || field.column >= last->column) {
                    continue;
                }
                const std::string_view above = headings_.at(field.column);
                const bool startsTable = headings_.at(field.column - 1).empty() ||
                                         foldedName(above) == foldedName(labelOf(headings_));
                if (const auto name =
                        startsTable && !across_.find(above) ? down_.find(field.text) : std::nullopt;
                    name && name != down_.find(labelOf(row))) {
                    return report(row, field.column,
                                  "a second table starts here; import one table at a time");
                }
            }
        }
    }

    bool hasOurCorner(const SheetRow& row) const {
        return !labelOf(row).empty() && foldedName(labelOf(row)) == foldedName(labelOf(headings_));
    }

    bool repeatsOurHeadings(const SheetRow& row) const {
        const auto sameInBoth = [&](const SheetField& field) {
            const std::string_view above = headings_.at(field.column);
            const std::string_view here = row.at(field.column);
            const auto heading = across_.find(above);
            return heading ? heading == across_.find(here)
                           : field.column == layout_.labelColumn || here.empty() ||
                                 foldedName(here) == foldedName(above);
        };
        return std::ranges::all_of(row.fields, sameInBoth) &&
               std::ranges::all_of(headings_.fields, sameInBoth);
    }

    /// The column of the last number in the first row of values after this one, past subtitles and blanks.
    std::optional<std::size_t> lastNumberBelow(std::size_t index) const {
        const auto below = std::span(sheet_).subspan(index + 1);
        for (const SheetRow& row : below.first(std::min(below.size(), rowsSearchedForValues))) {
            const auto last = std::find_if(row.fields.rbegin(), row.fields.rend(),
                                           [](const SheetField& field) { return looksNumeric(field.text); });
            if (last != row.fields.rend()) {
                return last->column;
            }
            if (row.fields.size() > 1 && !down_.find(labelOf(row))) {
                break;
            }
        }
        return std::nullopt;
    }

    Role roleOf(std::size_t index, bool inOtherTable) {
        const SheetRow& row = sheet_[index];
        const std::string_view label = labelOf(row);
        if (row.line == 0 || row.fields.size() < 2 || down_.find(label) || foldedName(label) == assumedKey) {
            return Role::Row;
        }
        if (repeatsOurHeadings(row)) {
            return Role::SameHeadings;
        }
        const bool sure = (row.ruledOff && holdsNoNumber(row)) || hasOurCorner(row);
        const bool setApart = row.afterGap || sheet_[index - 1].fields.size() == 1;
        const bool aside = isAside(label) && foldedName(label) != "id";
        if (!sure &&
            (!holdsNoNumber(row) || row.fields.front().text.starts_with('#') || (aside && !setApart))) {
            return Role::Row;
        }
        const auto known = std::ranges::find_if(row.fields, [&](const SheetField& field) {
            return field.column != layout_.labelColumn && across_.find(field.text);
        });
        if (known != row.fields.end() && index + 1 < sheet_.size() &&
            down_.find(labelOf(sheet_[index + 1]))) {
            report(row, known->column, "a second table starts here; import one table at a time");
            return Role::OtherHeadings;
        }
        if (sure) {
            return Role::OtherHeadings;
        }
        // Headings stand above all of the numbers below, or lack only their corner. A note needn't.
        const auto lastNumber = lastNumberBelow(index);
        if (!lastNumber || row.fields.back().column + (setApart ? 1 : 0) < *lastNumber ||
            (!setApart && (index == layout_.firstValueRow() || isBlank({}, row.at(*lastNumber))))) {
            return Role::Row;
        }
        if (!inOtherTable && (aside || !setApart || row.fields.back().column < *lastNumber)) {
            if (down_.resembles(label) && !aside) {
                return Role::Row;
            }
            report(row, row.fields.front().column,
                   "this could be a note, or the headings of another table; start a note with #, and give a "
                   "table a blank line before it and a heading for each column");
        }
        return Role::OtherHeadings;
    }

    const Sheet& sheet_;
    SheetLayout layout_;
    const SheetRow& headings_;
    HeadingIndex across_;
    HeadingIndex down_;
    TableExtent extent_;
};

} // namespace

TableExtent findExtent(const Sheet& sheet, const SheetLayout& layout, const Table& table) {
    return ExtentFinder(sheet, layout, table).run();
}

bool isAside(std::string_view label) {
    static const QRegularExpression pattern(
        R"(^(#|//|(notes?|comments?|remarks?|source|totals?|sum|average|avg|mean|min|max|id)($|[: ])))");
    return pattern.match(QString::fromStdString(foldedName(label))).hasMatch();
}

} // namespace lw::io
