#include "core/io/sheets/cells/times.h"

#include "core/base/text.h"
#include "core/io/sheets/heading_index.h"
#include "core/io/sheets/sheet_builder.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>

namespace lw::io {
namespace {

constexpr double secondsAnHour = 3600;

QString timeText(std::string_view text) {
    return QString::fromStdString(foldedName(text.substr(0, 100)));
}

QRegularExpressionMatch clockIn(std::string_view text) {
    static const QRegularExpression clock(R"(^(?:(\d{1,6}):(?=[0-5]\d:))?(\d{1,6}):([0-5]\d(?:[.,]\d+)?)$)");
    return clock.match(timeText(text));
}

/// Each number with the seconds in its unit, largest unit first. Empty if the text is anything else.
std::vector<std::pair<std::string, double>> timeParts(std::string_view text) {
    static const QRegularExpression part(R"(\G(\d[\d., ]*?) ?([a-z]+)\.? ?)");
    const QString whole = timeText(text);
    std::vector<std::pair<std::string, double>> parts;
    qsizetype done = 0;
    for (auto matches = part.globalMatch(whole); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const auto unit = secondsIn(match.captured(2).toStdString());
        if (!unit || (!parts.empty() && *unit >= parts.back().second)) {
            return {};
        }
        parts.emplace_back(match.captured(1).toStdString(), *unit);
        done = match.capturedEnd();
    }
    return done == whole.size() ? parts : decltype(parts)();
}

} // namespace

std::optional<double> secondsIn(std::string_view unit) {
    static const QHash<QString, double> units{
        {"ms", 0.001}, {"s", 1},      {"sec", 1},     {"secs", 1},    {"second", 1},   {"seconds", 1},
        {"m", 60},     {"min", 60},   {"mins", 60},   {"minute", 60}, {"minutes", 60}, {"h", 3600},
        {"hr", 3600},  {"hrs", 3600}, {"hour", 3600}, {"hours", 3600}};
    const auto found = units.find(timeText(unit).remove('.'));
    return found != units.end() ? std::optional(*found) : std::nullopt;
}

bool looksLikeTime(std::string_view text) {
    return clockIn(text).hasMatch() || !timeParts(text).empty();
}

bool isShortClock(std::string_view text) {
    return std::ranges::count(text, ':') == 1 && clockIn(text).hasMatch();
}

Result<double> readSeconds(std::string_view text, NumberRange range, NumberStyle style, double unit) {
    if (!looksLikeTime(text)) {
        return readScaled(text, range, style, unit);
    }
    double seconds = 0;
    if (const auto clock = clockIn(text); clock.hasMatch()) {
        seconds = secondsAnHour * clock.captured(1).toDouble() + 60 * clock.captured(2).toDouble() +
                  clock.captured(3).replace(',', '.').toDouble();
        seconds *= isShortClock(text) && unit == secondsAnHour ? 60 : 1;
    }
    for (const auto& [number, scale] : timeParts(text)) {
        auto part = readNumber(number, {0, 1e12}, style);
        if (!part) {
            return part;
        }
        seconds += *part * scale;
    }
    if (!range.contains(seconds)) {
        return fail("", fmt::format("must be from {} to {} seconds, not {}", exactNumber(range.min),
                                    exactNumber(range.max), inQuotes(text)));
    }
    return spreadsheetNumber(seconds);
}

Result<double> readScaled(std::string_view text, NumberRange range, NumberStyle style, double scale) {
    if (scale == 1 || text.ends_with('%')) {
        return readNumber(text, range, style);
    }
    return readNumber(text, {spreadsheetNumber(range.min / scale), spreadsheetNumber(range.max / scale)},
                      style)
        .map([scale](double number) { return spreadsheetNumber(number * scale); });
}

} // namespace lw::io
