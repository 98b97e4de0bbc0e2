#include "core/io/sheets/table_reader.h"

#include "core/base/text.h"
#include "core/io/sheets/cells/row_reader.h"
#include "core/io/sheets/cells/times.h"
#include "core/io/sheets/sheet_names.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lw::io {
namespace {

bool hasWord(const std::string& text, const std::string& word) {
    const QString all = QString::fromStdString(text);
    const QString wanted = QString::fromStdString(word);
    // The first test spares most cells the compiling of a pattern.
    return all.contains(wanted, Qt::CaseInsensitive) &&
           all.contains(QRegularExpression("\\b" + QRegularExpression::escape(wanted) + "\\b",
                                           QRegularExpression::CaseInsensitiveOption));
}

class SheetReader {
public:
    SheetReader(const LocatedSheet& source, const Table& table, const TableRole& role, const Answers& answers)
        : source_(source), sheet_(*source.sheet), layout_(source.layout), table_(table),
          extent_(findExtent(sheet_, layout_, table)),
          names_(source, extent_, table, role, answers, reading_), assumesAmounts_(answers.addRows) {}

    TableReading run(DecimalMark locale) && {
        for (const auto& [place, message] : extent_.problems) {
            reading_.addProblem(source_, place, message);
        }
        for (const auto& [first, last] : extent_.others) {
            skipTable(*first, *last);
        }
        if (layout_.hasUnits) {
            reading_.addNotice(source_.rowName(sheet_[layout_.headingRow + 1]) +
                               " is read as the headings' units.");
        }
        names_.readBothSides();
        checkStrayCells();
        const RowReader reader(table_, reading_.meanings, numberStyle(locale));
        std::map<std::size_t, std::size_t> rowOfLine;
        for (const auto& [row, line] : reading_.rowLines) {
            rowOfLine[line] = row;
        }
        for (const auto& [line, row] : rowOfLine) {
            readRow(row, line, reader);
        }
        const auto isAnswered = [](const Question& question) {
            return question.origin >= Question::Origin::AnswerForAll;
        };
        if ((reading_.rowLines.empty() || reading_.meanings.empty()) && reading_.problems.empty() &&
            std::ranges::none_of(reading_.questions, isAnswered)) {
            reading_.addProblems(noTableFound(table_).value());
        }
        std::ranges::move(clearings_, std::back_inserter(reading_.notices));
        return std::move(reading_);
    }

private:
    const SheetField* fieldAt(SheetPlace place) const { return sheet_[place.row].field(place.column); }

    void skipTable(const SheetRow& first, const SheetRow& last) {
        std::vector<std::string> names;
        names.reserve(first.fields.size());
        for (const SheetField& field : first.fields) {
            names.push_back(tidied(field.text));
        }
        reading_.addNotice(fmt::format("{} {} to {} are another table, {}, and were skipped.",
                                       source_.origin == SheetOrigin::Workbook ? "Rows" : "Lines", first.line,
                                       last.line, inQuotes(join(names, ", "))));
    }

    /// What the values agree on, or else what the locale or the separator suggests.
    NumberStyle numberStyle(DecimalMark locale) const {
        std::vector<std::string_view> values;
        for (const auto& [row, line] : reading_.rowLines) {
            for (const ColumnMeaning& meaning : reading_.meanings) {
                if (const SheetField* field = fieldAt(crossing(layout_, line, meaning.line));
                    field != nullptr && field->kind == FieldKind::Text &&
                    !holdsText(table_.at(row, meaning.column))) {
                    values.push_back(field->text);
                }
            }
        }
        if (source_.separator == '\t' || source_.origin == SheetOrigin::Workbook) {
            return styleShown(values, {locale, NumberStyle::Evidence::Locale});
        }
        return styleShown(values, {source_.separator == ';' ? DecimalMark::Comma : DecimalMark::Dot,
                                   NumberStyle::Evidence::Separator});
    }

    /// Cells that have no heading, in the rows that are read.
    void checkStrayCells() {
        std::set<std::size_t> headed{layout_.labelColumn};
        std::set<std::size_t> rows;
        for (const SheetField& field : source_.headingRow().fields) {
            headed.insert(field.column + layout_.shift);
        }
        for (const Question& question : reading_.questions) {
            if (question.place.row == layout_.headingRow) {
                headed.insert(question.place.column + layout_.shift);
            } else if (question.hasTarget()) {
                rows.insert(question.place.row);
            }
        }
        for (const std::size_t row : rows) {
            for (const SheetField& field : sheet_[row].fields) {
                if (!headed.contains(field.column) && !names_.isRowNumbers(field.column)) {
                    skipStray({row, field.column}, field.text);
                }
            }
        }
    }

    void skipStray(SheetPlace place, const std::string& text) {
        // In text, a number beyond the headings shows that the row has slipped. A workbook's cells can't
        // slip.
        if (looksNumeric(text) && source_.origin != SheetOrigin::Workbook) {
            return reading_.addProblem(source_, place,
                                       inQuotes(text) + " has no heading above it" +
                                           (source_.separator == ','
                                                ? "; if the commas are decimal commas, quote the "
                                                  "numbers or separate them with semicolons"
                                                : ""));
        }
        reading_.addNotice(
            fmt::format("{}: {} was skipped as a note.", source_.rowName(sheet_[place.row]), inQuotes(text)));
        reading_.marks.push_back({place, CellMark::Tone::Skipped, "It has no heading."});
    }

    void readRow(std::size_t row, std::size_t line, const RowReader& reader) {
        const auto place = [&](std::size_t column) { return crossing(layout_, line, column); };
        const RowSource source{
            [&](std::size_t column) { return fieldAt(place(column)); },
            [&](std::size_t column) { return sheet_[place(column).row].reaches(place(column).column); },
            [&](std::size_t column, const std::string& name) { return names_.choiceAt(place(column), name); },
            [&](std::size_t column, std::string message) {
                reading_.addProblem(source_, place(column), std::move(message));
            },
            assumesAmounts_};
        for (const ColumnMeaning& meaning : reading_.meanings) {
            if (const SheetField* field = source.field(meaning.line)) {
                remarkOn(*field, place(meaning.line), row, meaning);
            }
        }
        std::vector<std::string> cleared;
        for (const StatedCell& stated : reader.read(row, source)) {
            const TableCell& cell = table_.at(row, stated.column);
            if (!stated.value) {
                if (cell.format.optionalParent.empty()) {
                    reading_.addNotice(cellName(table_, row, stated.column) +
                                       " is blank, and stays as it is.");
                }
                continue;
            }
            if (stated.guessed) {
                reading_.addNotice(cellName(table_, row, stated.column) +
                                   ": a good without an amount is given 1, marked as assumed.");
            }
            ReadValue& value = reading_.values.emplace_back(ReadValue{row, stated.column});
            std::ranges::transform(stated.lines, std::back_inserter(value.places), place);
            value.differs = !sameValue(cell, *stated.value);
            addChange(stated, value, line);
            if (value.differs && stated.blank) {
                cleared.push_back(fmt::format("{} (was {})", table_.columns[stated.column].label,
                                              tidied(displayText(cell.value))));
            }
        }
        if (!cleared.empty()) {
            clearings_.push_back(fmt::format(
                "{}: blank, and so {}: {}.", table_.rows[row].label,
                table_.neutral ? "set to " + exactNumber(*table_.neutral) : "cleared", listInWords(cleared)));
        }
    }

    void remarkOn(const SheetField& field, SheetPlace place, std::size_t row, const ColumnMeaning& meaning) {
        const TableCell& cell = table_.at(row, meaning.column);
        if (!cell.editable() && !cell.note.empty() && !isBlank(cell, field.text) && field.text != "0") {
            reading_.addNotice(
                fmt::format("{} was skipped: {}.", cellName(table_, row, meaning.column), cell.note));
            reading_.marks.push_back({place, CellMark::Tone::Skipped, "Skipped: " + cell.note + '.'});
        }
        if (holdsSeconds(cell) && isShortClock(field.text) && !std::exchange(toldOfClocks_, true)) {
            reading_.addNotice(
                fmt::format("Times such as {} are read as {}.", inQuotes(field.text),
                            meaning.scale == 3600 ? "hours and minutes" : "minutes and seconds"));
        }
    }

    void addChange(const StatedCell& stated, const ReadValue& value, std::size_t line) {
        const TableCell& cell = table_.at(value.row, value.column);
        const auto listLine = names_.assumedLine();
        const SheetField* list = listLine ? fieldAt(crossing(layout_, line, *listLine)) : nullptr;
        const bool saidAssumed =
            stated.starred || (list != nullptr && hasWord(list->text, table_.columns[value.column].id));
        // A designer who changes an assumed value has set it, whatever the sheet's old mark says. One who
        // states it without a mark has confirmed it.
        const bool confirmed = cell.assumed && !saidAssumed && (listLine || !stated.blank);
        if (!value.differs && !confirmed) {
            return;
        }
        reading_.changes.push_back({value.row, value.column, value.differs ? *stated.value : cell.value,
                                    stated.guessed || (saidAssumed && !cell.assumed)});
        const auto shown = [](const CellValue& each) {
            return displayText(each).empty() ? "none" : tidied(displayText(each));
        };
        for (const SheetPlace place : value.differs ? value.places : std::vector<SheetPlace>()) {
            reading_.marks.push_back(
                {place, CellMark::Tone::Changed,
                 fmt::format("{}: {} (was {})", cellName(table_, value.row, value.column),
                             shown(*stated.value), shown(cell.value))});
        }
    }

    const LocatedSheet& source_;
    const Sheet& sheet_;
    const SheetLayout& layout_;
    const Table& table_;
    TableExtent extent_;
    TableReading reading_;
    SheetNames names_;
    /// Kept apart from the notices, of which there may be too many to list.
    std::vector<std::string> clearings_;
    bool assumesAmounts_;
    bool toldOfClocks_ = false;
};

} // namespace

void TableReading::addProblem(const LocatedSheet& source, SheetPlace place, std::string message) {
    if (problems.size() < maxSheetReports) {
        problems.push_back({source.placeName(place), message});
    }
    marks.push_back({place, CellMark::Tone::Problem, std::move(message)});
}

void TableReading::addProblems(const Diagnostics& general) {
    problems.insert(problems.end(), general.begin(), general.end());
    unmarked.insert(unmarked.end(), general.begin(), general.end());
}

void TableReading::addNotice(std::string text) {
    if (notices.size() <= maxSheetReports) {
        notices.push_back(notices.size() < maxSheetReports ? std::move(text) : "More was passed over.");
    }
}

SheetPlace crossing(const SheetLayout& layout, std::size_t rowLine, std::size_t columnLine) {
    return layout.transposed ? SheetPlace{columnLine, rowLine} : SheetPlace{rowLine, columnLine};
}

TableReading readTable(const LocatedSheet& source, const Table& table, const TableRole& role,
                       const Answers& answers, DecimalMark locale) {
    return SheetReader(source, table, role, answers).run(locale);
}

} // namespace lw::io
