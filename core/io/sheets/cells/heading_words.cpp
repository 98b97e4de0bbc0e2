#include "core/io/sheets/cells/heading_words.h"

#include "core/io/sheets/cells/times.h"
#include "core/io/sheets/heading_index.h"

#include <QRegularExpression>

#include <array>
#include <span>

namespace lw::io {
namespace {

struct ColumnWords {
    std::string_view id;
    QRegularExpression pattern;

    ColumnWords(std::string_view column, const char* words)
        : id(column), pattern(QRegularExpression::anchoredPattern(words)) {}
};

std::string_view columnAmong(std::span<const ColumnWords> all, const std::string& stem) {
    for (const ColumnWords& words : all) {
        if (words.pattern.match(QString::fromStdString(stem)).hasMatch()) {
            return words.id;
        }
    }
    return {};
}

} // namespace

HeadingParts splitHeading(std::string_view heading) {
    static const QRegularExpression pattern(
        R"(^(.+?)(?| ?[(\[](.+)[)\]]|, (.+)| in (.+)| ?(/.+)| ((?:per|an|a) .+)| ?(%))$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = pattern.match(
        QString::fromStdString(tidied(heading.substr(0, 200))).normalized(QString::NormalizationForm_KC));
    return match.hasMatch() ? HeadingParts{foldedName(match.captured(1).toStdString()),
                                           match.captured(2).trimmed().toStdString()}
                            : HeadingParts{foldedName(heading)};
}

std::string_view usualColumn(const std::string& stem) {
    static const std::array<ColumnWords, 12> usual{{
        {"output", "outputs?|products?|produces|makes|results?|output (good|resource|item)"},
        {"amount", "amount|quantity|qty\\.?|yield"},
        {"cycle_seconds", "cycle|(cycle|production|craft|crafting|work|processing) ?time|time|duration"},
        {"inputs", "inputs?|ingredients?|consumes|input (good|resource|item)"},
        {"by_products", "by[- ]?products?"},
        {"workers", "workers?|staff|jobs|workforce|employees"},
        {"upkeep", "upkeep( cost)?|maintenance( cost)?|running costs?"},
        {"build_cost", "((build|building|construction) ?)?costs?"},
        {"build_seconds", "(build|building|construction) ?time"},
        {"color", "colou?r"},
        {"width", "width"},
        {"height", "height"},
    }};
    return columnAmong(usual, stem);
}

std::string_view possibleColumn(const std::string& stem) {
    static const std::array<ColumnWords, 4> possible{{
        {"worth", "((base|market|sell|sale|selling|trade|unit) ?)?(price|value|cost)"},
        {"inputs", "needs|uses|requires|materials?"},
        {"workers", "labou?r|people|population|crew|worker slots"},
        {"description", "notes?|comments?"},
    }};
    return columnAmong(possible, stem);
}

bool isTypeWord(const std::string& unit) {
    static const QStringList types{"int", "integer", "long", "float", "double", "number",
                                   "str", "string",  "text", "bool",  "boolean"};
    return types.contains(QString::fromStdString(unit));
}

bool isPlainUnit(const std::string& unit) {
    static const QStringList plain{"",          "-",      "–",     "x",     "×",    "factor", "multiplier",
                                   "tiles",     "pcs",    "units", "count", "each", "people", "yes/no",
                                   "per cycle", "/cycle", "good",  "goods", "name", "items",  "y/n"};
    return plain.contains(QString::fromStdString(unit)) || isTypeWord(unit);
}

std::optional<RateUnit> readRateUnit(const std::string& unit) {
    static const QRegularExpression rate(R"(^(.*?) ?(?:/|\b(?:per|an|a) ) ?(.+)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = rate.match(QString::fromStdString(unit));
    if (!match.hasMatch()) {
        return RateUnit{unit};
    }
    constexpr double secondsOfADay = 86'400;
    const std::string period = foldedName(match.captured(2).toStdString());
    const auto seconds = period == "day" || period == "d" ? secondsOfADay : secondsIn(period);
    return seconds ? std::optional(RateUnit{match.captured(1).toStdString(), seconds}) : std::nullopt;
}

} // namespace lw::io
