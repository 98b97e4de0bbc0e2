#include "core/io/sheets/cell_reader.h"

#include "core/base/text.h"
#include "core/project/table_edits.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <cmath>

namespace lw::io {
namespace {

/// Larger ranges are for counts and seconds, where "125%" more likely means a change than the value 1.25.
constexpr double largestFactor = 100;

bool looksGrouped(const QString& digits) {
    static const QRegularExpression pattern(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    return pattern.match(digits).hasMatch();
}

/// The digits with a dot for their decimal mark, and without thousands separators where those are certain.
QString plainDigits(QString digits) {
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([ '’.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)");
    if (const auto match = grouped.match(digits); match.hasMatch() && !looksGrouped(digits)) {
        digits.remove(match.captured(1));
    }
    return digits.replace(',', '.');
}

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

std::optional<DecimalMark> decimalMarkShown(std::string_view text) {
    static const QRegularExpression pattern(R"(^[x×*]? ?(\d+([.,])\d+) ?[%x×*]?$)");
    const auto match = pattern.match(QString::fromStdString(tidied(text.substr(0, 100))));
    if (!match.hasMatch() || looksGrouped(match.captured(1))) {
        return std::nullopt;
    }
    return match.captured(2) == "." ? DecimalMark::Dot : DecimalMark::Comma;
}

Result<double> readNumber(std::string_view text, NumberRange range, DecimalMark mark) {
    static const QRegularExpression pattern(
        R"(^=? ?([xX×*])? ?([-+−–])? ?([\d.,][\d.,'’ ]*?)([eE][-+]?\d{1,3})? ?([%xX×])?$)");
    const std::string allowed =
        fmt::format("a number from {} to {}", exactNumber(range.min), exactNumber(range.max));
    const auto refuse = [&] { return fail("", fmt::format("must be {}, not {}", allowed, inQuotes(text))); };
    const auto match = pattern.match(QString::fromStdString(tidied(text.substr(0, 200))));
    const bool percent = match.captured(5) == "%";
    const int factorSigns = (match.capturedLength(1) > 0 ? 1 : 0) + (match.capturedLength(5) > 0 ? 1 : 0);
    if (!match.hasMatch() || text.size() > 200 || factorSigns > (range.max <= largestFactor ? 1 : 0)) {
        return refuse();
    }
    if (percent && match.capturedLength(2) > 0) {
        return fail("",
                    inQuotes(text) + " could be a value or a change; write the value, such as 125% or 1.25");
    }
    const QString digits = match.captured(3);
    const double sign = match.capturedLength(2) > 0 && match.captured(2) != "+" ? -1 : 1;
    // Moving the exponent reads 115% as exactly 1.15, which dividing by 100 doesn't.
    const int exponent = match.captured(4).mid(1).toInt() - (percent ? 2 : 0);
    const auto reading = [&](const QString& plain) -> std::optional<double> {
        const auto value = parseNumber(fmt::format("{}e{}", plain.toStdString(), exponent));
        return value && range.contains(sign * *value) ? std::optional(sign * *value + 0.0) : std::nullopt;
    };
    const auto asFraction = reading(plainDigits(digits));
    const DecimalMark written = digits.contains(',') ? DecimalMark::Comma : DecimalMark::Dot;
    const bool markIsSure = mark == written || (mark == DecimalMark::Unknown && written == DecimalMark::Dot);
    if (looksGrouped(digits) && match.capturedLength(4) == 0 && !markIsSure) {
        const auto asThousands = reading(QString(digits).remove(digits.size() - 4, 1));
        if (asFraction && asThousands) {
            return fail("", fmt::format("{} could be {} or {}; write {} or {}0", inQuotes(text),
                                        exactNumber(*asFraction), exactNumber(*asThousands),
                                        exactNumber(*asThousands), digits.toStdString()));
        }
    }
    return asFraction ? Result<double>(*asFraction) : refuse();
}

Result<std::optional<CellValue>> CellReader::read(const TableCell& cell, std::string_view text) const {
    const CellType type = cell.format.type;
    const std::string tidy = tidied(text);
    const bool isText = type == CellType::Name || type == CellType::Text;
    if (tidy.empty() || (!isText && (tidy == "-" || tidy == "–" || tidy == "—"))) {
        return blankValue(*table_, cell);
    }
    if (isText) {
        return CellValue(std::string(text));
    }
    return readFilled(cell.format, tidy).map([](const CellValue& value) { return std::optional(value); });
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
    const auto number = readNumber(text, format.range, mark_);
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
        const auto amount = readNumber(match.captured("amount").toStdString(), range, mark_);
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
