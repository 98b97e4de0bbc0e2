#pragma once

#include "core/base/reader.h"

#include <span>

namespace lw::io {

enum class DecimalMark { Unknown, Dot, Comma };

/// What is known of how the source writes fractions. It only matters for the likes of 1,250.
struct NumberStyle {
    enum class Evidence { OtherNumbers, Locale, Separator };

    DecimalMark mark = DecimalMark::Unknown;
    Evidence evidence = Evidence::OtherNumbers;
};

/// The style that numbers such as 0,5 show among these cells, or `otherwise` if none shows any.
NumberStyle styleShown(std::span<const std::string_view> cells, NumberStyle otherwise);

/// Reads 1.25, 1,25 and 1 200; and where the range suits a factor, x1.25 and 125%.
Result<double> readNumber(std::string_view text, NumberRange range, NumberStyle style);

/// Whether the text is a number in any style.
bool looksNumeric(std::string_view text);

/// Text whose numbers read the same in any style: 1.125 becomes 1.1250 where it could be taken for 1125.
std::string withUnmistakableNumbers(const std::string& text, NumberRange range);

} // namespace lw::io
