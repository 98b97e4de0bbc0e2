#include "core/io/sheets/link/sheet_updates.h"

#include "core/base/ids.h"
#include "core/io/sheets/cells/amounts.h"
#include "core/io/sheets/link/row_writer.h"
#include "core/io/sheets/table_extent.h"
#include "core/io/sheets/table_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace lw::io {
namespace {

bool sameInSheet(const SheetField& one, const SheetField& other) {
    const auto plain = [](const SheetField& field) {
        return field.text == "0" ? "" : foldedName(field.text);
    };
    return plain(one) == plain(other);
}

class SheetUpdater {
public:
    explicit SheetUpdater(const SheetPreview& sheet)
        : sheet_(sheet), layout_(sheet.source.layout), reading_(sheet.reading),
          update_{sheet.name, *sheet.tableId, *sheet.source.sheet} {
        for (const ColumnMeaning& meaning : reading_.meanings) {
            for (const auto& [row, line] : reading_.rowLines) {
                outputsHaveAmounts_ |= sheet.table.columns[meaning.column].id == outputColumnId &&
                                       looksLikeValue(fieldAt(crossing(layout_, line, meaning.line)).text);
            }
        }
    }

    /// `missing` are the table's rows that no sheet has.
    SheetUpdate update(const std::vector<std::size_t>& missing) && {
        for (const SheetRow& row : update_.cells) {
            update_.formulas += std::ranges::count_if(row.fields, &SheetField::formula);
        }
        for (const ReadValue& value : reading_.values) {
            if (value.differs) {
                updateValue(value);
            }
        }
        for (const auto& [row, line] : reading_.rowLines) {
            tellOfCuts(row, writeRow(sheet_.table, row, reading_.meanings, outputsHaveAmounts_));
        }
        appendRows(missing);
        for (const Diagnostic& problem : reading_.problems) {
            update_.notices.push_back("Left as it is, since it can't be read: " + describe({problem}));
        }
        return std::move(update_);
    }

private:
    SheetField fieldAt(SheetPlace place) const {
        const SheetField* field = update_.cells[place.row].field(place.column);
        return field != nullptr ? *field : SheetField();
    }

    void set(SheetPlace place, SheetField field, std::string name) {
        SheetRow& row = update_.cells[place.row];
        field.column = place.column;
        update_.changed.push_back(
            {columnLetters(place.column) + std::to_string(row.line), std::move(name), fieldAt(place), field});
        std::erase_if(row.fields, [&](const SheetField& old) { return old.column == place.column; });
        row.fields.insert(std::ranges::lower_bound(row.fields, place.column, {}, &SheetField::column),
                          std::move(field));
    }

    void updateValue(const ReadValue& value) {
        WrittenRow written = writeRow(sheet_.table, value.row, reading_.meanings, outputsHaveAmounts_);
        for (const SheetPlace place : value.places) {
            SheetField field = written.fields[layout_.transposed ? place.row : place.column];
            const SheetField old = fieldAt(place);
            if (value.places.size() > 1 ? sameInSheet(old, field) : old.text == field.text) {
                continue;
            }
            // A spreadsheet would take a bare number in a cell of times for days.
            if (field.kind == FieldKind::Number && old.text.find(':') != std::string::npos) {
                field = {.text = displayText(sheet_.table.at(value.row, value.column).value) + 's'};
            }
            set(place, std::move(field), cellName(sheet_.table, value.row, value.column));
        }
    }

    void tellOfCuts(std::size_t row, const WrittenRow& written) {
        for (const std::size_t column : written.cutShort) {
            update_.notices.push_back(fmt::format("{} is {}, and the sheet has no place for all of that.",
                                                  cellName(sheet_.table, row, column),
                                                  displayText(sheet_.table.at(row, column).value)));
        }
    }

    void appendRows(const std::vector<std::size_t>& missing) {
        const Table& table = sheet_.table;
        const std::vector<std::string> labels = distinctLabels(table.rows);
        // Under another table, they would be read as its rows.
        const bool room =
            !layout_.transposed &&
            std::ranges::none_of(findExtent(update_.cells, layout_, table).others,
                                 [&](const auto& other) { return other.second == &update_.cells.back(); });
        std::vector<std::string> left;
        for (const std::size_t row : missing) {
            if (!room) {
                left.push_back(labels[row]);
                continue;
            }
            update_.cells.push_back({.line = update_.cells.back().line + 1});
            const std::size_t index = update_.cells.size() - 1;
            set({index, layout_.labelColumn}, {.text = labels[row]}, labels[row] + " (new row)");
            WrittenRow written = writeRow(table, row, reading_.meanings, outputsHaveAmounts_);
            for (const ColumnMeaning& meaning : reading_.meanings) {
                if (SheetField& field = written.fields[meaning.line]; !field.text.empty()) {
                    set({index, meaning.line}, std::move(field), cellName(table, row, meaning.column));
                }
            }
            tellOfCuts(row, written);
        }
        for (std::size_t column = 0; roleOfTable(update_.tableId).columns && column < table.columns.size();
             ++column) {
            if (std::ranges::count(reading_.meanings, column, &ColumnMeaning::column) == 0) {
                left.push_back(table.columns[column].label);
            }
        }
        if (!left.empty()) {
            update_.notices.push_back("The sheet has no place for " + listInWords(left) + '.');
        }
    }

    const SheetPreview& sheet_;
    const SheetLayout& layout_;
    const TableReading& reading_;
    SheetUpdate update_;
    bool outputsHaveAmounts_ = false;
};

/// Those that no sheet has, without civic buildings, skipped names and rows that have no effect.
std::vector<std::size_t> rowsMissing(const Project& project, const std::vector<SheetPreview>& sheets,
                                     const SheetPreview& last) {
    std::set<std::string> present;
    for (const SheetPreview& sheet : sheets) {
        for (const Question& question :
             sheet.tableId == last.tableId ? sheet.reading.questions : std::vector<Question>()) {
            if (question.subject == Question::Subject::Row) {
                present.insert(foldedName(question.hasTarget() ? question.answer->target : question.name));
            }
        }
    }
    const Table& table = last.table;
    std::vector<std::size_t> missing;
    const std::size_t rows =
        last.tableId == buildingsTableId ? project.village().buildings.size() : table.rows.size();
    for (std::size_t row = 0; row < rows; ++row) {
        const bool idle =
            table.neutral && std::ranges::all_of(last.reading.meanings, [&](const ColumnMeaning& each) {
                return table.at(row, each.column).value == CellValue(*table.neutral);
            });
        if (!idle && !present.contains(foldedName(table.rows[row].id)) &&
            !present.contains(foldedName(table.rows[row].label))) {
            missing.push_back(row);
        }
    }
    return missing;
}

CellValue valueOfField(const SheetField& field) {
    const auto number = field.kind == FieldKind::Number ? parseNumber(field.text) : std::nullopt;
    return number ? CellValue(*number) : CellValue(field.text);
}

} // namespace

Result<std::vector<SheetUpdate>> sheetUpdates(const Project& project, const LinkedSource& linked,
                                              std::string_view tableId) {
    Answers answers = linked.answers;
    answers.skipRest = true;
    const auto ids = chooseTables(project, linked.source, answers);
    std::vector<SheetPreview> sheets;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (ids[index] && (tableId == workbookId || ids[index] == tableId)) {
            // Each against the project as it is, not as the sheets before it would leave it.
            SheetImporter(project, answers, DecimalMark::Unknown)
                .import(linked.source.sheets[index],
                        sheets.emplace_back(SheetPreview{linked.source.sheets[index].name, ids[index]}));
            if (!sheets.back().found) {
                return failWithin(linked.path.toStdString(), sheets.back().reading.problems);
            }
        }
    }
    if (sheets.empty()) {
        return fail(linked.path.toStdString(),
                    fmt::format("has no sheet of {}", tableId == workbookId ? "any table" : tableId));
    }
    std::vector<SheetUpdate> updates;
    for (auto sheet = sheets.begin(); sheet != sheets.end(); ++sheet) {
        const bool last =
            std::ranges::count(sheet + 1, sheets.end(), sheet->tableId, &SheetPreview::tableId) == 0;
        updates.push_back(SheetUpdater(*sheet).update(last ? rowsMissing(project, sheets, *sheet)
                                                           : std::vector<std::size_t>()));
    }
    return updates;
}

std::string sheetAsText(const SheetUpdate& update, char separator, DecimalMark mark) {
    std::size_t width = 1;
    for (const SheetRow& row : update.cells) {
        width = std::max(width, row.fields.empty() ? 0 : row.fields.back().column + 1);
    }
    std::string text;
    std::size_t line = 1;
    for (const SheetRow& row : update.cells) {
        for (; line < row.line; ++line) {
            text += '\n';
        }
        for (std::size_t column = 0; column < width; ++column) {
            if (const SheetField* field = row.field(column);
                field != nullptr && field->kind == FieldKind::Number) {
                std::ranges::replace_copy(field->text, std::back_inserter(text), '.',
                                          mark == DecimalMark::Comma ? ',' : '.');
            } else if (field != nullptr) {
                const bool plain = field->text == "-" || parseNumber(field->text);
                text += plain ? field->text : spreadsheetField(field->text, separator);
            }
            text += column + 1 < width ? separator : '\n';
        }
        ++line;
    }
    return text;
}

std::string pastingAdvice(const SheetUpdate& update) {
    const std::string where =
        update.name.empty() ? "Paste it at A1." : "Paste it at A1 of " + inQuotes(update.name) + '.';
    return update.formulas == 0
               ? where
               : fmt::format(
                     "{} That puts values in the place of {}; to keep those, use the list of changed cells.",
                     where, counted(static_cast<long long>(update.formulas), "formula"));
}

Table changedCellsTable(const std::vector<SheetUpdate>& updates) {
    Table table{"Cells to change in the workbook",
                "Cell",
                {},
                {{"value", "Value"},
                 {"in_workbook", "In the workbook"},
                 {"in_project", "In the project"},
                 {"formula", "Is a formula"}}};
    for (const SheetUpdate& update : updates) {
        for (const ChangedCell& cell : update.changed) {
            const std::string address = (update.name.empty() ? "" : update.name + '!') + cell.address;
            table.rows.push_back({address, address});
            table.cells.insert(table.cells.end(), {{cell.name},
                                                   {valueOfField(cell.inSheet)},
                                                   {valueOfField(cell.inProject)},
                                                   {cell.inSheet.formula}});
        }
    }
    return table;
}

} // namespace lw::io
