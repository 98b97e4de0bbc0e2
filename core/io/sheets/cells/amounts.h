#pragma once

#include "core/io/sheets/heading_index.h"

// Lists of goods, as in "2 wood + 1 iron".
namespace lw::io {

struct WrittenTerm {
    std::string name;
    /// Empty if the name stands alone.
    std::string amount;
};

/// Takes "2 wood", "2x wood", "wood x2", "wood: 2" and "wood (2)", with +, a comma, a semicolon, "and" or a
/// new line between them. "none" and "0" have no terms. `names` tells a name such as "Tier 2" from an amount.
std::vector<WrittenTerm> splitTerms(std::string_view text, const HeadingIndex& names);

/// Whether the text could be the name of a good that the project lacks, rather than a remark or a rate.
bool couldBeName(std::string_view text);

std::string lacksAmountMessage(const WrittenTerm& term);

struct Term {
    std::string id;
    double amount = 0;

    auto operator<=>(const Term&) const = default;
};

/// From and to what an Amounts cell holds.
std::vector<Term> termsOf(const CellValue& value);
std::string termsText(const std::vector<Term>& terms);

/// Whether the text is a number, a time or an amount of something, and so no heading or note.
bool looksLikeValue(std::string_view text);

} // namespace lw::io
