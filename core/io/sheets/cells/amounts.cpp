#include "core/io/sheets/cells/amounts.h"

#include "core/base/text.h"
#include "core/io/sheets/cells/times.h"

#include <QRegularExpression>

namespace lw::io {
namespace {

constexpr std::size_t longestTermsText = 20'000;

WrittenTerm splitTerm(const QString& term, const HeadingIndex& names) {
    static const QString number = R"((?<amount>\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?|-?[\d.,]++(?:e[-+]?\d+)?))";
    static const QRegularExpression amountFirst("^" + number + R"((?<gap> ?(?:[xX] |[×*] ?)?)(?<name>.+)$)");
    static const QRegularExpression nameFirst(R"(^(?<name>.+?)(?: ?[:=×*(] ?| \(?[xX] ?| ))" + number +
                                              R"(\)?$)");
    const std::string whole = term.toStdString();
    if (names.find(whole) || looksNumeric(whole)) {
        return {whole};
    }
    const auto first = amountFirst.match(term);
    // Without a gap, 1k gold would be one "k gold".
    const bool fits = first.capturedLength("gap") > 0 || names.find(first.captured("name").toStdString());
    const auto match = fits ? first : nameFirst.match(term);
    return match.hasMatch()
               ? WrittenTerm{match.captured("name").toStdString(), match.captured("amount").toStdString()}
               : WrittenTerm{whole};
}

} // namespace

std::vector<WrittenTerm> splitTerms(std::string_view text, const HeadingIndex& names) {
    static const QRegularExpression between(
        R"(\s*(?:(?<!\de)\+|;|\n|,(?!\d)|(?<=\p{L}),|\s(?:and|&)\s+(?=\d))\s*)");
    static const QRegularExpression amountsFirst(R"(^(?:\d[\d.,]*x? \D+){2,}$)");
    static const QRegularExpression beforeAmount(R"((?<=\D) (?=\d))");
    static const QRegularExpression namesFirst(R"(^(?:\D+ x?\d[\d.,]*){2,}$)");
    static const QRegularExpression beforeName(R"((?<=\d) (?=\D))");
    static const QStringList nothing{"none", "nothing", "n/a", "free", "0"};
    if (names.find(text) || text.size() > longestTermsText) {
        return {{tidied(text)}};
    }
    if (nothing.contains(QString::fromStdString(foldedName(text)))) {
        return {};
    }
    std::vector<WrittenTerm> terms;
    for (const QString& listed : QString::fromStdString(std::string(text)).split(between)) {
        const QString part = QString::fromStdString(tidied(listed.toStdString()));
        // Wikis set icons side by side, with nothing between them.
        const QStringList run = names.find(splitTerm(part, names).name) ? QStringList{part}
                                : part.contains(amountsFirst)           ? part.split(beforeAmount)
                                : part.contains(namesFirst)             ? part.split(beforeName)
                                                                        : QStringList{part};
        for (const QString& term : run) {
            if (!term.isEmpty()) {
                terms.push_back(splitTerm(term, names));
            }
        }
    }
    return terms;
}

bool couldBeName(std::string_view text) {
    static const QRegularExpression name(
        R"(^(?!.*\b(?:per|or|each|every)\b)\p{L}[\p{L}\p{M}\d '’&._-]{0,59}$)");
    return name.match(QString::fromStdString(tidied(text))).hasMatch();
}

std::string lacksAmountMessage(const WrittenTerm& term) {
    return inQuotes(term.name) + " needs an amount and a name; write 2 NAME + 1 NAME";
}

std::vector<Term> termsOf(const CellValue& value) {
    std::vector<Term> terms;
    for (const QString& term : QString::fromStdString(displayText(value)).split(" + ", Qt::SkipEmptyParts)) {
        terms.push_back({term.section(' ', 1).toStdString(), term.section(' ', 0, 0).toDouble()});
    }
    return terms;
}

std::string termsText(const std::vector<Term>& terms) {
    std::vector<std::string> parts;
    parts.reserve(terms.size());
    for (const Term& term : terms) {
        parts.push_back(exactNumber(term.amount) + ' ' + term.id);
    }
    return join(parts, " + ");
}

bool looksLikeValue(std::string_view text) {
    static const QRegularExpression amount(R"(^\d[\d.,]*(?: ?[x×*])? \p{L})");
    return text.find_first_of("0123456789") != std::string_view::npos &&
           (looksNumeric(text) || looksLikeTime(text) ||
            amount.match(QString::fromStdString(tidied(text.substr(0, 100)))).hasMatch());
}

} // namespace lw::io
