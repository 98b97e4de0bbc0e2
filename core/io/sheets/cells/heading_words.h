#pragma once

#include <optional>
#include <string>
#include <string_view>

// The words that studios use in headings. All take and give folded text.
namespace lw::io {

struct HeadingParts {
    std::string stem;
    /// As written.
    std::string unit;
};

/// Splits "Cycle (min)", "Cycle, min", "Cycle [min]" and "Upkeep per hour".
HeadingParts splitHeading(std::string_view heading);

/// The id of the column that the word is a usual name for; empty if there is none.
std::string_view usualColumn(const std::string& stem);
/// The same for a word that may well mean something else, such as "price".
std::string_view possibleColumn(const std::string& stem);

/// Whether a unit says nothing of how to read a number, as "tiles" and "float" don't.
bool isPlainUnit(const std::string& unit);
/// Whether it names a type, as the second row of a game's data files does.
bool isTypeWord(const std::string& unit);

/// "gold/h" as gold, with 3600 seconds.
struct RateUnit {
    std::string good;
    std::optional<double> seconds;
};

/// Nothing for a period that isn't known, such as a tick.
std::optional<RateUnit> readRateUnit(const std::string& unit);

} // namespace lw::io
