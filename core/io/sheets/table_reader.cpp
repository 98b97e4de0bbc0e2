#include "core/io/sheets/table_reader.h"

#include "core/base/text.h"
#include "core/io/sheets/cell_reader.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <set>
#include <span>

namespace lw::io {
namespace {

constexpr std::size_t maxReports = 50;

/// Rows and columns that people add beside a table, and that may well hold numbers.
bool isAside(std::string_view label) {
    static const QRegularExpression pattern(
        R"(^(#|//|(notes?|comments?|remarks?|source|totals?|sum|average|avg|mean|min|max|id)($|[: ])))");
    return pattern.match(QString::fromStdString(foldedName(label))).hasMatch();
}

bool looksNumeric(std::string_view text) {
    return readNumber(text, {-1e15, 1e15}, DecimalMark::Dot) ||
           readNumber(text, {-100, 100}, DecimalMark::Comma);
}

bool holdsText(const TableCell& cell) {
    return cell.format.type == CellType::Name || cell.format.type == CellType::Text;
}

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
          body_(std::span(source.sheet).subspan(layout_.headingRow + 1)),
          across_(layout_.transposed ? table.rows : table.columns),
          down_(layout_.transposed ? table.columns : table.rows) {}

    Result<CellChanges> run() && {
        checkPreamble();
        readHeadings();
        const CellReader reader(table_, decimalMark());
        std::map<std::size_t, std::size_t> lineOf;
        for (const SheetRow& row : body_) {
            const std::string_view label = row.at(layout_.labelColumn);
            const auto index = down_.find(label);
            if (problems_.size() >= maxReports) {
                break;
            }
            if (!index) {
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

    void checkPreamble() {
        for (const SheetRow& row : std::span(source_.sheet).first(layout_.headingRow)) {
            if (down_.find(row.at(layout_.labelColumn)) && looksNumeric(row.fields.back().text)) {
                report(
                    row, layout_.labelColumn,
                    fmt::format("this row is above the headings, which are on line {}", headingRow().line));
            }
        }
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
            body_.first(std::min<std::size_t>(body_.size(), 400)),
            [&](const SheetRow& row) { return !row.at(column).empty() && looksNumeric(row.at(column)); });
    }

    /// What the values agree on, or else what the separator suggests.
    DecimalMark decimalMark() const {
        std::set<DecimalMark> shown;
        for (const SheetRow& row : body_) {
            for (const SheetField& field : row.fields) {
                if (const auto mark =
                        headings_.contains(field.column) ? decimalMarkShown(field.text) : std::nullopt) {
                    shown.insert(*mark);
                }
            }
        }
        if (shown.empty()) {
            return source_.separator == ';' ? DecimalMark::Comma : DecimalMark::Unknown;
        }
        return shown.size() == 1 ? *shown.begin() : DecimalMark::Unknown;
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
            if (const auto other = across_.find(field.text); other && *other != heading->second &&
                                                             !isAside(label) &&
                                                             row.fields.size() > headings_.size()) {
                report(row, field.column, "a second table starts here; import one table at a time");
                return;
            }
            const auto [tableRow, tableColumn] = position(0, heading->second);
            holdsValues |= looksNumeric(field.text) ||
                           (!table_.cells.empty() && across_.find(field.text) != heading->second &&
                            reader.read(table_.at(tableRow, tableColumn), field.text));
        }
        if (!isAside(label) && foldedName(label) != assumedKey && (holdsValues || down_.resembles(label))) {
            report(row, layout_.labelColumn,
                   label.empty() ? "this row has values but no name" : down_.whyNot(label, "name"));
        } else if (label != "* assumed" && label != "\\* assumed") {
            notice(fmt::format("Line {}, {}, was skipped as a note.", row.line,
                               inQuotes(row.fields.front().text)));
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
        for (const auto& [column, heading] : headings_) {
            const auto [tableRow, tableColumn] = position(index, heading);
            readCell(row, column, {tableRow, tableColumn}, reader);
        }
    }

    void readCell(const SheetRow& row, std::size_t column, CellChange change, const CellReader& reader) {
        const TableCell& cell = table_.at(change.row, change.column);
        if (!cell.editable()) {
            return;
        }
        std::string_view text = row.at(column);
        const bool starred = !holdsText(cell) && text.ends_with('*');
        text.remove_suffix(starred ? 1 : 0);
        const auto value = reader.read(cell, text);
        if (!value) {
            report(row, column, describe(value.error()));
            return;
        }
        if (!*value) {
            if (cell.format.optionalParent.empty()) {
                notice(cellName(table_, change.row, change.column) + " is blank, and stays as it is.");
            }
            return;
        }
        const bool listsMarks = assumedColumn_ && !layout_.transposed;
        const bool saidAssumed =
            starred ||
            (listsMarks && QString::fromStdString(std::string(row.at(*assumedColumn_)))
                               .contains(QRegularExpression(
                                   QString::fromStdString("\\b" + table_.columns[change.column].id + "\\b"),
                                   QRegularExpression::CaseInsensitiveOption)));
        // A designer who changes an assumed value has set it, whatever the sheet's old mark says.
        if (**value != cell.value || (cell.assumed && listsMarks && !saidAssumed)) {
            change.value = **value;
            change.assumed = saidAssumed && !cell.assumed;
            changes_.push_back(std::move(change));
        }
    }

    const LocatedSheet& source_;
    SheetLayout layout_;
    const Table& table_;
    std::vector<std::string>& notices_;
    std::span<const SheetRow> body_;
    HeadingIndex across_;
    HeadingIndex down_;
    /// By the sheet's column, a position among the headings across.
    std::map<std::size_t, std::size_t> headings_;
    std::optional<std::size_t> assumedColumn_;
    CellChanges changes_;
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

Result<CellChanges> readTable(const LocatedSheet& source, const Table& table,
                              std::vector<std::string>& notices) {
    return TableReading(source, table, notices).run();
}

} // namespace lw::io
