#include "core/io/sheets/table_reader.h"

#include "core/base/text.h"
#include "core/io/sheets/cell_reader.h"
#include "core/io/sheets/table_extent.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <span>

namespace lw::io {
namespace {

constexpr std::size_t maxReports = 50;

Failure noTableFound(const Table& table) {
    const auto examples = [](const std::vector<TableHeading>& headings) {
        std::vector<std::string> labels;
        for (const TableHeading& heading :
             std::span(headings).first(std::min<std::size_t>(headings.size(), 3))) {
            labels.push_back(heading.label);
        }
        return join(labels, ", ");
    };
    return fail("",
                fmt::format("no table found: it needs a row of headings such as {}, and under it rows that "
                            "start with names such as {} (or the other way round), with commas, "
                            "semicolons or tabs between the cells",
                            examples(table.columns), examples(table.rows)));
}

class TableReading {
public:
    TableReading(const LocatedSheet& source, const Table& table, std::vector<std::string>& notices)
        : source_(source), layout_(source.layout), table_(table), notices_(notices),
          extent_(findExtent(source.sheet, layout_, table)),
          across_(layout_.transposed ? table.rows : table.columns),
          down_(layout_.transposed ? table.columns : table.rows) {}

    Result<CellChanges> run(DecimalMark locale) && {
        problems_ = extent_.problems;
        std::ranges::copy(extent_.notices, std::back_inserter(notices_));
        readHeadings();
        for (const SheetRow* row : extent_.rows) {
            assumedRow_ = foldedName(row->at(layout_.labelColumn)) == assumedKey ? row : assumedRow_;
        }
        const CellReader reader(table_, numberStyle(locale));
        std::map<std::size_t, std::size_t> lineOf;
        for (const SheetRow* line : extent_.rows) {
            const SheetRow& row = *line;
            const std::string_view label = row.at(layout_.labelColumn);
            const auto index = down_.find(label);
            if (problems_.size() >= maxReports) {
                break;
            }
            if (source_.separator == '|' && row.width == 1) {
                skipNote(row);
            } else if (!index) {
                passOver(row, reader);
            } else if (const auto [first, isNew] = lineOf.emplace(*index, row.line); !isNew) {
                report(row, layout_.labelColumn,
                       fmt::format("{} is repeated from line {}; keep one of them", inQuotes(label),
                                   first->second));
            } else {
                readRow(row, *index, reader);
            }
        }
        if (!problems_.empty()) {
            return fail(std::move(problems_));
        }
        if (lineOf.empty() || headings_.empty()) {
            return noTableFound(table_);
        }
        std::ranges::move(clearings_, std::back_inserter(notices_));
        return std::move(changes_);
    }

private:
    std::string placeOf(const SheetRow& row, std::size_t column) const {
        const std::string heading = tidied(headingRow().at(column - layout_.shift).substr(0, 120));
        if (row.line == 0) {
            return &row == &headingRow() ? "" : (JsonPath(std::string(row.at(0))) / heading).text();
        }
        const bool named = &row != &headingRow() && !heading.empty();
        return fmt::format("line {}, column {}{}", row.line, column + 1, named ? " (" + heading + ")" : "");
    }

    const SheetRow& headingRow() const { return source_.sheet[layout_.headingRow]; }

    void report(const SheetRow& row, std::size_t column, std::string message) {
        if (problems_.size() < maxReports) {
            problems_.push_back({placeOf(row, column), std::move(message)});
        }
    }

    void notice(std::string text) {
        if (notices_.size() <= maxReports) {
            notices_.push_back(notices_.size() < maxReports ? std::move(text) : "More was passed over.");
        }
    }

    std::pair<std::size_t, std::size_t> position(std::size_t down, std::size_t across) const {
        return layout_.transposed ? std::pair(across, down) : std::pair(down, across);
    }

    void readHeadings() {
        std::map<std::size_t, std::size_t> columnOf;
        for (const SheetField& field : headingRow().fields) {
            const std::size_t column = field.column + layout_.shift;
            const auto index = across_.find(field.text);
            if (column == layout_.labelColumn) {
                if (index && table_.neutral) {
                    report(headingRow(), column,
                           inQuotes(field.text) +
                               " stands above the names; add a first heading, such as Name");
                }
            } else if (index) {
                if (const auto [first, isNew] = columnOf.emplace(*index, column); !isNew) {
                    report(headingRow(), field.column,
                           fmt::format("{} is repeated from column {}; keep one of them",
                                       inQuotes(field.text), first->second + 1));
                }
                headings_[column] = *index;
            } else if (foldedName(field.text) == assumedKey) {
                assumedColumn_ = column;
            } else if (!isAside(field.text) &&
                       (across_.resembles(field.text) || (!isRowNumbers(column) && holdsNumbers(column)))) {
                report(headingRow(), field.column, across_.whyNot(field.text, "heading"));
            } else {
                notice(fmt::format("Column {}, {}, was skipped.", column + 1, inQuotes(field.text)));
            }
            if (problems_.size() >= maxReports) {
                return;
            }
        }
    }

    /// A sheet may number or group its rows just before their names.
    bool isRowNumbers(std::size_t column) const {
        return column < layout_.labelColumn && layout_.labelColumn <= 2 &&
               (headings_.empty() || headings_.begin()->first > layout_.labelColumn);
    }

    bool holdsNumbers(std::size_t column) const {
        return std::ranges::any_of(
            std::span(extent_.rows).first(std::min<std::size_t>(extent_.rows.size(), 400)),
            [&](const SheetRow* row) { return !row->at(column).empty() && looksNumeric(row->at(column)); });
    }

    /// What the values agree on, or else what the locale or the separator suggests.
    NumberStyle numberStyle(DecimalMark locale) const {
        std::vector<std::string_view> values;
        for (const SheetRow* row : extent_.rows) {
            for (const SheetField& field : row->fields) {
                if (headings_.contains(field.column)) {
                    values.push_back(field.text);
                }
            }
        }
        if (source_.separator == '\t') {
            return styleShown(values, {locale, NumberStyle::Evidence::Locale});
        }
        return styleShown(values, {source_.separator == ';' ? DecimalMark::Comma : DecimalMark::Dot,
                                   NumberStyle::Evidence::Separator});
    }

    void skipNote(const SheetRow& row) {
        if (const std::string& text = row.fields.front().text; text != "* assumed" && text != "\\* assumed") {
            notice(fmt::format("Line {}, {}, was skipped as a note.", row.line, inQuotes(text)));
        }
    }

    /// A row that names nothing in the table is a note, unless it looks like data.
    void passOver(const SheetRow& row, const CellReader& reader) {
        const std::string_view label = row.at(layout_.labelColumn);
        bool holdsValues = false;
        for (const SheetField& field : row.fields) {
            const auto heading = headings_.find(field.column);
            if (heading == headings_.end()) {
                continue;
            }
            const auto [tableRow, tableColumn] = position(0, heading->second);
            holdsValues |= looksNumeric(field.text) ||
                           (!table_.cells.empty() && across_.find(field.text) != heading->second &&
                            reader.read(table_.at(tableRow, tableColumn), field.text));
        }
        if (!isAside(label) && foldedName(label) != assumedKey && (holdsValues || down_.resembles(label))) {
            report(row, layout_.labelColumn,
                   label.empty() ? "this row has values but no name" : down_.whyNot(label, "name"));
        } else if (foldedName(label) != assumedKey || !layout_.transposed) {
            skipNote(row);
        }
    }

    void readRow(const SheetRow& row, std::size_t index, const CellReader& reader) {
        for (const SheetField& field : row.fields) {
            if (field.column == layout_.labelColumn || isRowNumbers(field.column) ||
                !headingRow().at(field.column - layout_.shift).empty()) {
                continue;
            }
            if (looksNumeric(field.text)) {
                report(row, field.column,
                       inQuotes(field.text) + " has no heading above it" +
                           (source_.separator == ',' ? "; if the commas are decimal commas, quote the "
                                                       "numbers or separate them with semicolons"
                                                     : ""));
            } else {
                notice(fmt::format("Line {}: {} was skipped as a note.", row.line, inQuotes(field.text)));
            }
        }
        std::vector<std::string> cleared;
        for (const auto& [column, heading] : headings_) {
            const auto [tableRow, tableColumn] = position(index, heading);
            const TableCell& cell = table_.at(tableRow, tableColumn);
            // A row that stops short says nothing of the rest, unless that has a value for "no effect".
            if (!cell.editable() || (!row.reaches(column) && !table_.neutral)) {
                continue;
            }
            if (readCell(row, column, {tableRow, tableColumn}, reader) == Outcome::Cleared) {
                const TableHeading& name = (layout_.transposed ? table_.rows : table_.columns)[heading];
                cleared.push_back(fmt::format("{} (was {})", name.label, tidied(displayText(cell.value))));
            }
        }
        if (!cleared.empty()) {
            clearings_.push_back(fmt::format(
                "{}: blank, and so {}: {}.", (layout_.transposed ? table_.columns : table_.rows)[index].label,
                table_.neutral ? "set to " + exactNumber(*table_.neutral) : "cleared", listInWords(cleared)));
        }
    }

    /// What the Assumed column lists for the cell's row. In a turned sheet that column is a row.
    std::optional<std::string_view> assumedList(const SheetRow& row, std::size_t column) const {
        if (layout_.transposed) {
            return assumedRow_ != nullptr ? std::optional(assumedRow_->at(column)) : std::nullopt;
        }
        return assumedColumn_ ? std::optional(row.at(*assumedColumn_)) : std::nullopt;
    }

    enum class Outcome { Other, Cleared };

    Outcome readCell(const SheetRow& row, std::size_t column, CellChange change, const CellReader& reader) {
        const TableCell& cell = table_.at(change.row, change.column);
        std::string_view text = row.at(column);
        const bool starred = !holdsText(cell) && text.ends_with('*');
        text.remove_suffix(starred ? 1 : 0);
        const auto value = reader.read(cell, text);
        if (!value) {
            report(row, column, describe(value.error()));
            return Outcome::Other;
        }
        if (!*value) {
            if (cell.format.optionalParent.empty()) {
                notice(cellName(table_, change.row, change.column) + " is blank, and stays as it is.");
            }
            return Outcome::Other;
        }
        const auto list = assumedList(row, column);
        const bool saidAssumed =
            starred ||
            (list && QString::fromStdString(std::string(*list))
                         .contains(QRegularExpression(
                             QString::fromStdString("\\b" + table_.columns[change.column].id + "\\b"),
                             QRegularExpression::CaseInsensitiveOption)));
        const bool blank = isBlank(cell, text);
        const bool differs = **value != cell.value;
        // A designer who changes an assumed value has set it, whatever the sheet's old mark says. One who
        // states it without a mark has confirmed it.
        if (differs || (cell.assumed && !saidAssumed && (list || !blank))) {
            change.value = **value;
            change.assumed = saidAssumed && !cell.assumed;
            changes_.push_back(std::move(change));
        }
        return blank && differs ? Outcome::Cleared : Outcome::Other;
    }

    const LocatedSheet& source_;
    SheetLayout layout_;
    const Table& table_;
    std::vector<std::string>& notices_;
    TableExtent extent_;
    HeadingIndex across_;
    HeadingIndex down_;
    /// By the sheet's column, a position among the headings across.
    std::map<std::size_t, std::size_t> headings_;
    std::optional<std::size_t> assumedColumn_;
    const SheetRow* assumedRow_ = nullptr;
    CellChanges changes_;
    /// Kept apart from the notices, of which there may be too many to list.
    std::vector<std::string> clearings_;
    Diagnostics problems_;
};

} // namespace

Result<LocatedSheet> locateTable(std::string_view text, const Table& table) {
    std::optional<LocatedSheet> best;
    Diagnostics unsplit;
    for (const char separator : {'\t', ',', ';', '|'}) {
        if (text.find(separator) == std::string_view::npos) {
            continue;
        }
        auto sheet = splitSheet(text, separator);
        if (!sheet) {
            unsplit = sheet.error();
            continue;
        }
        // Excel's own way of naming the separator.
        if (lowerAscii(text.substr(0, 4)) == "sep=" && !sheet->empty()) {
            sheet->erase(sheet->begin());
        }
        if (const auto layout = findLayout(*sheet, table);
            layout && (!best || layout->fit() > best->layout.fit())) {
            best = {std::move(*sheet), *layout, separator};
        }
    }
    if (!best) {
        return unsplit.empty() ? noTableFound(table) : fail(unsplit);
    }
    return std::move(*best);
}

Result<LocatedSheet> locateTableInJson(const Json& json, const Table& table) {
    return sheetFromJson(json).and_then([&](const Sheet& sheet) -> Result<LocatedSheet> {
        const auto layout = findLayout(sheet, table);
        return layout ? Result<LocatedSheet>({sheet, *layout, '\0'}) : noTableFound(table);
    });
}

Result<CellChanges> readTable(const LocatedSheet& source, const Table& table, DecimalMark locale,
                              std::vector<std::string>& notices) {
    return TableReading(source, table, notices).run(locale);
}

} // namespace lw::io
