#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lw {

/// The shortest decimal that reads back as the same number: 0.35, 2. Always with a dot.
std::string exactNumber(double value);

/// Rounded half up for display, with exactly that many decimals: 37.8, 2.0.
std::string fixedNumber(double value, int decimals);

/// As fixedNumber, without trailing zeros: 37.8, 2.
std::string shortNumber(double value, int maxDecimals = 3);

/// A finite number written with a dot, and nothing else.
std::optional<double> parseNumber(std::string_view text);

/// "1 clump", "6 clumps".
std::string counted(long long count, std::string_view singular, std::string_view plural = {});

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// "a, b and c", or with another last word.
std::string listInWords(const std::vector<std::string>& parts, std::string_view lastWord = "and");

std::vector<std::string> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
std::string lowerAscii(std::string_view text);
bool isValidUtf8(std::string_view text);

/// The number of code points, which is what column alignment can know of a text's width.
std::size_t characterCount(std::string_view text);

/// Input quoted for a message, cut short if it is long.
std::string inQuotes(std::string_view text);

/// The fewest letters to add, remove or replace.
std::size_t editDistance(std::string_view from, std::string_view to);

/// The candidate that `text` most likely misspells, if any is close.
std::optional<std::string> nearestName(std::string_view text, const std::vector<std::string>& candidates);

/// The message for an id that doesn't exist: the likely one, and all valid ones.
std::string unknownName(std::string_view what, std::string_view text, const std::vector<std::string>& valid);

} // namespace lw
