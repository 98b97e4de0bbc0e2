#include "core/io/sheets/cell_reader.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/sheets/cells/amounts.h"
#include "core/io/sheets/cells/times.h"
#include "core/project/table_edits.h"

#include <QStringList>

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

bool holdsSeconds(const TableCell& cell) {
    return cell.path.text().ends_with("_seconds");
}

bool isBlank(const TableCell& cell, std::string_view text) {
    const std::string tidy = tidied(text);
    return tidy.empty() || (!holdsText(cell) && (tidy == "-" || tidy == "–" || tidy == "—"));
}

Result<std::optional<CellValue>> CellReader::read(const TableCell& cell, std::string_view text,
                                                  double scale) const {
    if (isBlank(cell, text)) {
        return blankValue(*table_, cell);
    }
    if (holdsText(cell)) {
        return CellValue(std::string(text));
    }
    const auto filled = cell.format.type == CellType::Amounts ? readAmounts(text, cell.format.range)
                                                              : readFilled(cell, tidied(text), scale);
    return filled.map([](const CellValue& value) { return std::optional(value); });
}

Result<CellValue> CellReader::readFilled(const TableCell& cell, const std::string& text, double scale) const {
    const CellFormat& format = cell.format;
    switch (format.type) {
    case CellType::Flag:
        return readFlag(text);
    case CellType::Choice:
        return readChoice(text);
    case CellType::Color:
        if (const auto color = Color::parse(text.starts_with('#') ? text : '#' + text)) {
            return color->hex();
        }
        return fail("", "must be a colour such as #7fae52, not " + inQuotes(text));
    default:
        break;
    }
    const auto number = holdsSeconds(cell) ? readSeconds(text, format.range, style_, scale)
                                           : readScaled(text, format.range, style_, scale);
    if (number && format.type == CellType::Whole && *number != std::floor(*number)) {
        return fail("", "must be a whole number, not " + inQuotes(text));
    }
    return number;
}

Result<CellValue> CellReader::readAmounts(std::string_view text, NumberRange range) const {
    std::vector<Term> terms;
    for (const WrittenTerm& term : splitTerms(text, choices_)) {
        if (term.amount.empty()) {
            return fail("", lacksAmountMessage(term));
        }
        const auto id = readChoice(term.name);
        const auto amount = readNumber(term.amount, range, style_);
        if (const Diagnostics problems = problemsOf(id, amount); !problems.empty()) {
            return fail(problems);
        }
        if (findById(terms, *id) != nullptr) {
            return fail("", inQuotes(*id) + " appears twice; keep one of them");
        }
        terms.push_back({*id, *amount});
    }
    return termsText(terms);
}

Result<std::string> CellReader::readChoice(const std::string& text) const {
    if (const auto choice = choices_.find(text)) {
        return table_->choices[*choice].id;
    }
    return fail("", choices_.whyNot(text, "name"));
}

} // namespace lw::io
