#include "core/io/sheets/cell_reader.h"

#include "core/base/text.h"
#include "core/project/table_edits.h"

#include <QRegularExpression>

#include <cmath>

namespace lw::io {
namespace {

Result<CellValue> readFlag(const std::string& text) {
    static const QStringList yes{"yes", "y", "true", "1", "x", "✓", "on", "wahr", "ja", "vrai", "oui"};
    static const QStringList no{"no", "n", "false", "0", "off", "falsch", "nein", "faux", "non"};
    const QString word = QString::fromStdString(lowerAscii(text));
    if (!yes.contains(word) && !no.contains(word)) {
        return fail("", "must be yes or no, not " + inQuotes(text));
    }
    return CellValue(yes.contains(word));
}

} // namespace

bool holdsText(const TableCell& cell) {
    return cell.format.type == CellType::Name || cell.format.type == CellType::Text;
}

bool isBlank(const TableCell& cell, std::string_view text) {
    const std::string tidy = tidied(text);
    return tidy.empty() || (!holdsText(cell) && (tidy == "-" || tidy == "–" || tidy == "—"));
}

Result<std::optional<CellValue>> CellReader::read(const TableCell& cell, std::string_view text) const {
    if (isBlank(cell, text)) {
        return blankValue(*table_, cell);
    }
    if (holdsText(cell)) {
        return CellValue(std::string(text));
    }
    return readFilled(cell.format, tidied(text)).map([](const CellValue& value) {
        return std::optional(value);
    });
}

Result<CellValue> CellReader::readFilled(const CellFormat& format, const std::string& text) const {
    switch (format.type) {
    case CellType::Flag:
        return readFlag(text);
    case CellType::Choice:
        return readChoice(text);
    case CellType::Amounts:
        return readAmounts(text, format.range);
    case CellType::Color:
        if (const auto color = Color::parse(text.starts_with('#') ? text : '#' + text)) {
            return color->hex();
        }
        return fail("", "must be a colour such as #7fae52, not " + inQuotes(text));
    default:
        break;
    }
    const auto number = readNumber(text, format.range, style_);
    if (number && format.type == CellType::Whole && *number != std::floor(*number)) {
        return fail("", "must be a whole number, not " + inQuotes(text));
    }
    return number;
}

Result<CellValue> CellReader::readAmounts(const std::string& text, NumberRange range) const {
    static const QRegularExpression between(R"( ?(?:\+|;|,(?!\d)) ?)");
    static const QRegularExpression amountFirst(R"(^(?<amount>[-\d.,]+) ?(?:[x×*] )?(?<name>.+)$)");
    static const QRegularExpression nameFirst(R"(^(?<name>.+?)(?: ?[:=×*] ?| x ?| )(?<amount>[-\d.,]+)$)");
    std::vector<std::string> ids;
    std::vector<std::string> terms;
    for (const QString& term : QString::fromStdString(text).split(between, Qt::SkipEmptyParts)) {
        const auto match =
            amountFirst.match(term).hasMatch() ? amountFirst.match(term) : nameFirst.match(term);
        if (!match.hasMatch()) {
            return fail("",
                        inQuotes(term.toStdString()) + " needs an amount and a name; write 2 NAME + 1 NAME");
        }
        const auto id = readChoice(match.captured("name").toStdString());
        const auto amount = readNumber(match.captured("amount").toStdString(), range, style_);
        if (const Diagnostics problems = problemsOf(id, amount); !problems.empty()) {
            return fail(problems);
        }
        if (std::ranges::find(ids, *id) != ids.end()) {
            return fail("", inQuotes(*id) + " appears twice; keep one of them");
        }
        ids.push_back(*id);
        terms.push_back(exactNumber(*amount) + ' ' + *id);
    }
    return join(terms, " + ");
}

Result<std::string> CellReader::readChoice(const std::string& text) const {
    if (const auto choice = choices_.find(text)) {
        return table_->choices[*choice].id;
    }
    return fail("", choices_.whyNot(text, "name"));
}

} // namespace lw::io
