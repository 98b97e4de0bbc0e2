#include "app/ui/table/cell_arithmetic.h"

#include "app/ui/table/decimal_mark.h"
#include "core/base/text.h"
#include "core/project/values.h"

#include <QRegularExpression>

namespace lw::app {
namespace {

/// As spreadsheets write them: with percentages, ×, and the locale's decimal mark.
std::string asExpression(QString typed) {
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    static const QRegularExpression percentage(R"(([\d.]+) ?%)");
    if (localDecimalMark() == io::DecimalMark::Comma) {
        typed.replace(decimalComma, ".");
    }
    return typed.replace(percentage, R"((\1/100))").replace("×", "*").replace("−", "-").toStdString();
}

} // namespace

const double* editableNumber(const TableCell& cell) {
    return cell.editable() ? std::get_if<double>(&cell.value) : nullptr;
}

double tidyForCell(const TableCell& cell, double value) {
    return parseNumber(fixedNumber(value, cell.format.type == CellType::Whole ? 0 : 6)).value_or(value);
}

bool isPercentChange(const QString& typed) {
    static const QRegularExpression form(R"(^\s*[-+−] ?[\d.,]+ ?%\s*$)");
    return form.match(typed).hasMatch();
}

std::optional<Result<double>> workOut(const Project& project, const TableCell& cell, const QString& typed) {
    const QString text = typed.trimmed();
    const bool relative = isPercentChange(text);
    if ((cell.format.type != CellType::Number && cell.format.type != CellType::Whole) ||
        (!relative && !text.startsWith('='))) {
        return std::nullopt;
    }
    const double* present = editableNumber(cell);
    if (relative && present == nullptr) {
        return fail("", "has no number to change by " + text.toStdString());
    }
    // The space keeps an error's column true.
    const auto value = evaluateValue(project, asExpression(relative ? '1' + text : ' ' + text.mid(1)));
    if (!value) {
        return fail("", describe(value.error()));
    }
    if (value->type != ValueType::Number || !value->present()) {
        return fail("", inQuotes(text.toStdString()) + " gives no number");
    }
    return tidyForCell(cell, relative ? *present * value->number : value->number);
}

} // namespace lw::app
