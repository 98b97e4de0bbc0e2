#include "core/io/sheets/number_reader.h"

#include "core/base/text.h"
#include "core/io/sheets/heading_index.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <set>

namespace lw::io {
namespace {

/// Larger ranges are for counts and seconds, where "125%" more likely means a change than the value 1.25, and
/// where 1.250 may be over a thousand.
constexpr double largestFactor = 100;

/// East Asian keyboards type digits at full width. Unicode's own folding would also read 2² as 22.
QString halfWidth(QString text) {
    for (QChar& letter : text) {
        letter = letter >= u'！' && letter <= u'～' ? QChar(letter.unicode() - u'！' + u'!') : letter;
    }
    return text;
}

bool looksGrouped(const QString& digits) {
    static const QRegularExpression pattern(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    return pattern.match(digits).hasMatch();
}

/// Empty unless the digits are surely in groups of three.
QString thousandsSeparatorIn(const QString& digits) {
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([ '’.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)");
    return looksGrouped(digits) ? QString() : grouped.match(digits).captured(1);
}

/// The digits with a dot for their decimal mark, and without thousands separators where those are certain.
QString plainDigits(QString digits) {
    return digits.remove(thousandsSeparatorIn(digits)).replace(',', '.');
}

std::optional<DecimalMark> markShownBy(const QString& digits) {
    if (const QString separator = thousandsSeparatorIn(digits); separator == "." || separator == ",") {
        return separator == "." ? DecimalMark::Comma : DecimalMark::Dot;
    }
    if (looksGrouped(digits) || digits.count('.') + digits.count(',') != 1) {
        return std::nullopt;
    }
    return digits.contains('.') ? DecimalMark::Dot : DecimalMark::Comma;
}

enum class GroupedReading { Fraction, Thousands, Either };

GroupedReading readingOfGrouped(const QString& digits, NumberStyle style) {
    const DecimalMark written = digits.contains(',') ? DecimalMark::Comma : DecimalMark::Dot;
    if (style.mark == written) {
        // Only a dot that groups thousands is likely to have zeros after it, and such text travels.
        const bool doubtful = written == DecimalMark::Dot && digits.endsWith('0') &&
                              style.evidence != NumberStyle::Evidence::OtherNumbers;
        return doubtful ? GroupedReading::Either : GroupedReading::Fraction;
    }
    return style.mark == DecimalMark::Unknown || style.evidence == NumberStyle::Evidence::Separator
               ? GroupedReading::Either
               : GroupedReading::Thousands;
}

} // namespace

NumberStyle styleShown(std::span<const std::string_view> cells, NumberStyle otherwise) {
    static const QRegularExpression pattern(R"(^[-+−x×*]? ?(\d[\d.,'’ ]*\d) ?[%x×*]?$)");
    std::set<DecimalMark> shown;
    for (const std::string_view cell : cells) {
        const auto match = pattern.match(QString::fromStdString(tidied(cell.substr(0, 100))));
        if (const auto mark = markShownBy(match.captured(1))) {
            shown.insert(*mark);
        }
    }
    return shown.empty() ? otherwise : shown.size() == 1 ? NumberStyle{*shown.begin()} : NumberStyle{};
}

Result<double> readNumber(std::string_view text, NumberRange range, NumberStyle style) {
    static const QRegularExpression pattern(
        R"(^=? ?([xX×*])? ?([-+−–])? ?([\d.,][\d.,'’ ]*?)([eE][-+]?\d{1,3})? ?([%xX×])?$)");
    const std::string allowed =
        fmt::format("a number from {} to {}", exactNumber(range.min), exactNumber(range.max));
    const auto refuse = [&] { return fail("", fmt::format("must be {}, not {}", allowed, inQuotes(text))); };
    const auto match = pattern.match(halfWidth(QString::fromStdString(tidied(text.substr(0, 200)))));
    const bool percent = match.captured(5) == "%";
    const bool isFactor = range.max <= largestFactor;
    const int factorSigns = (match.capturedLength(1) > 0 ? 1 : 0) + (match.capturedLength(5) > 0 ? 1 : 0);
    if (!match.hasMatch() || text.size() > 200 || factorSigns > (isFactor ? 1 : 0)) {
        return refuse();
    }
    if (percent && match.capturedLength(2) > 0) {
        return fail("",
                    inQuotes(text) + " could be a value or a change; write the value, such as 125% or 1.25");
    }
    const QString digits = match.captured(3);
    std::string plain = plainDigits(digits).toStdString();
    if (looksGrouped(digits) && match.capturedLength(4) == 0 && !isFactor) {
        const std::string thousands = QString(digits).remove(digits.size() - 4, 1).toStdString();
        const GroupedReading reading = readingOfGrouped(digits, style);
        if (reading == GroupedReading::Either) {
            return fail("", fmt::format("{} could be {} or {}; write {} or {}0", inQuotes(text),
                                        exactNumber(*parseNumber(plain)), thousands, thousands,
                                        digits.toStdString()));
        }
        plain = reading == GroupedReading::Thousands ? thousands : plain;
    }
    const double sign = match.capturedLength(2) > 0 && match.captured(2) != "+" ? -1 : 1;
    // Moving the exponent reads 115% as exactly 1.15, which dividing by 100 doesn't.
    const int exponent = match.captured(4).mid(1).toInt() - (percent ? 2 : 0);
    const auto value = parseNumber(fmt::format("{}e{}", plain, exponent));
    return value && range.contains(sign * *value) ? Result<double>(sign * *value + 0.0) : refuse();
}

bool looksNumeric(std::string_view text) {
    return readNumber(text, {-1e15, 1e15}, {DecimalMark::Dot}) ||
           readNumber(text, {-largestFactor, largestFactor}, {DecimalMark::Comma});
}

std::string withUnmistakableNumbers(const std::string& text, NumberRange range) {
    static const QRegularExpression grouped(R"(\b[1-9]\d{0,2}[.,]\d{3}\K\b)");
    return range.max <= largestFactor ? text
                                      : QString::fromStdString(text).replace(grouped, "0").toStdString();
}

} // namespace lw::io
