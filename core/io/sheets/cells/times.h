#pragma once

#include "core/io/sheets/number_reader.h"

namespace lw::io {

/// 60 for "min" and "minutes".
std::optional<double> secondsIn(std::string_view unit);

/// Whether the text is a time with its units, as 90s and 2m 30s are, or with colons.
bool looksLikeTime(std::string_view text);

/// Whether it has two parts, as 2:30 has.
bool isShortClock(std::string_view text);

/// In seconds. `unit` is that of a bare number. 2:30 is minutes and seconds, unless the unit is hours.
Result<double> readSeconds(std::string_view text, NumberRange range, NumberStyle style, double unit = 1);

/// A number that is written in units of `scale`.
Result<double> readScaled(std::string_view text, NumberRange range, NumberStyle style, double scale);

} // namespace lw::io
