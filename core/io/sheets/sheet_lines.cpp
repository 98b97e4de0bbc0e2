#include "core/io/sheets/sheet_lines.h"

#include "core/base/text.h"
#include "core/io/sheets/cell_reader.h"
#include "core/io/sheets/cells/amounts.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::io {
namespace {

ColumnHead::Contents contentsOfFields(const std::vector<const SheetField*>& fields) {
    bool numbers = false;
    bool names = false;
    bool other = false;
    for (const SheetField* field : fields) {
        if (!isBlank({}, field->text) && field->text != "0") {
            (looksNumeric(field->text) ? numbers : looksLikeValue(field->text) ? other : names) = true;
        }
    }
    using enum ColumnHead::Contents;
    return other || (numbers && names) ? Other : numbers ? Numbers : names ? Names : Nothing;
}

} // namespace

/// Whatever a number might not give back as it was written is kept as text.
OwnType SheetLine::ownType() const {
    static const QRegularExpression plain(R"(^-?(?![1-9]\d{0,2}[.,]\d{3}$)(0|[1-9]\d{0,13})([.,]\d+)?$)");
    const bool numbers = std::ranges::all_of(fields, [](const SheetField* field) {
        return isBlank({}, field->text) || plain.match(QString::fromStdString(field->text)).hasMatch() ||
               ownNumberRange.contains(field->kind == FieldKind::Number || field->text.ends_with("e0")
                                           ? parseNumber(field->text).value_or(HUGE_VAL)
                                           : HUGE_VAL);
    });
    return numbers && !fields.empty() ? OwnType::Number : OwnType::Text;
}

std::vector<SheetLine> linesAcross(const LocatedSheet& source, const TableExtent& extent) {
    static const QRegularExpression brackets(R"(^[(\[](.*)[)\]]$)");
    const SheetRow& headings = source.headingRow();
    const SheetRow none;
    const SheetRow& units = source.layout.hasUnits ? (*source.sheet)[source.layout.headingRow + 1] : none;
    std::map<std::size_t, std::string> texts;
    for (const SheetField& field : headings.fields) {
        texts[field.column] = field.text;
    }
    // A heading may span several columns, each with a unit or a good under it.
    for (const SheetField& field : units.fields) {
        if (texts.contains(field.column - 1) && texts.size() < maxSheetLines) {
            texts.emplace(field.column, texts[field.column - 1]);
        }
    }
    std::vector<SheetLine> lines;
    for (const auto& [column, text] : texts) {
        const QString unit = QString::fromStdString(tidied(units.at(column)));
        SheetLine line{{source.layout.headingRow, column}, {column + source.layout.shift, text}, {}, true};
        line.head.unit = units.at(column) == text || isBlank({}, units.at(column))
                             ? ""
                             : QString(unit).replace(brackets, "\\1").toStdString();
        for (const SheetRow* row : extent.rows) {
            if (const SheetField* field = row->field(line.head.line)) {
                line.fields.push_back(field);
            }
        }
        line.head.contents = contentsOfFields(line.fields);
        if (line.head.line != source.layout.labelColumn) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

std::vector<SheetLine> linesDown(const LocatedSheet& source, const TableExtent& extent,
                                 TableReading& reading) {
    std::vector<SheetLine> lines;
    for (const SheetRow* row : extent.rows) {
        const auto index = static_cast<std::size_t>(row - source.sheet->data());
        SheetLine line{{index, source.layout.labelColumn},
                       {index, std::string(row->at(source.layout.labelColumn))}};
        for (const SheetField& field : row->fields) {
            if (field.column != source.layout.labelColumn &&
                !source.headingRow().at(field.column - source.layout.shift).empty()) {
                line.fields.push_back(&field);
            }
        }
        line.head.contents = contentsOfFields(line.fields);
        const std::string& first = row->fields.front().text;
        if (line.head.text.empty() && std::ranges::any_of(line.fields, looksLikeValue, &SheetField::text) &&
            !isAside(first)) {
            reading.addProblem(source, line.place, "this row has values but no name");
        } else if (!line.head.text.empty() && (source.separator != '|' || row->width > 1)) {
            lines.push_back(std::move(line));
        } else if (first != "* assumed" && first != "\\* assumed") {
            reading.addNotice(
                fmt::format("{}, {}, was skipped as a note.", source.rowName(*row), inQuotes(first)));
        }
    }
    return lines;
}

} // namespace lw::io
