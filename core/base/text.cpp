#include "core/base/text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace lw {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace

std::string exactNumber(double value) {
    constexpr std::size_t longest = 40;
    // Not by to_chars, whose tables would be a seventh of the npm package.
    std::string shortest = fmt::format("{}", value + 0.0);
    const std::size_t exponent = shortest.find("e-");
    if (exponent == std::string::npos) {
        return shortest;
    }
    std::string digits = shortest.substr(0, exponent);
    std::erase_if(digits, [](char sign) { return sign == '-' || sign == '.'; });
    const std::string zeros(std::stoul(shortest.substr(exponent + 2)) - 1, '0');
    const std::string plain = (value < 0 ? "-0." : "0.") + zeros + digits;
    return plain.size() <= longest ? plain : shortest;
}

std::string fixedNumber(double value, int decimals) {
    // The nudge makes a decimal half that binary holds just too low, such as 1.005, round up.
    const double scale = std::pow(10.0, decimals);
    const double scaled = value * scale;
    const double rounded = std::abs(scaled) < 1e11 ? std::round(scaled * (1 + 1e-14)) / scale : value;
    return fmt::format("{:.{}f}", rounded + 0.0, decimals);
}

std::string shortNumber(double value, int maxDecimals) {
    std::string text = fixedNumber(value, maxDecimals);
    if (maxDecimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return text;
}

std::optional<double> parseNumber(std::string_view text) {
    // libc++ has no from_chars for doubles before version 20.
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string counted(long long count, std::string_view singular, std::string_view plural) {
    if (count == 1) {
        return fmt::format("1 {}", singular);
    }
    return plural.empty() ? fmt::format("{} {}s", count, singular) : fmt::format("{} {}", count, plural);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string listInWords(const std::vector<std::string>& parts, std::string_view lastWord) {
    if (parts.size() < 2) {
        return join(parts, "");
    }
    return fmt::format("{} {} {}", fmt::join(parts.begin(), parts.end() - 1, ", "), lastWord, parts.back());
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.emplace_back(text);
    return parts;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowerAscii(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

bool isValidUtf8(std::string_view text) {
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    for (std::size_t i = 0; i < text.size();) {
        const auto lead = static_cast<unsigned char>(text[i++]);
        const int ones = std::countl_one(lead);
        if (ones == 0) {
            continue;
        }
        if (ones == 1 || ones > 4) {
            return false;
        }
        char32_t code = lead & (0x7FU >> ones);
        for (int rest = 1; rest < ones; ++rest) {
            if (i == text.size() || !continuesCharacter(text[i])) {
                return false;
            }
            code = code << 6U | (static_cast<unsigned char>(text[i++]) & 0x3FU);
        }
        if (code < smallest[ones - 1] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
            return false;
        }
    }
    return true;
}

std::size_t characterCount(std::string_view text) {
    return text.size() - std::ranges::count_if(text, continuesCharacter);
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && continuesCharacter(text[length])) {
        --length;
    }
    return fmt::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "…" : "");
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 1; i < costs.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = costs[i];
            costs[i] = std::min({replaced, costs[i] + 1, costs[i - 1] + 1});
        }
    }
    return costs.back();
}

std::optional<std::string> nearestName(std::string_view text, const std::vector<std::string>& candidates) {
    const std::string wanted = lowerAscii(text.substr(0, 100));
    std::optional<std::string> nearest;
    std::size_t limit = std::max<std::size_t>(2, wanted.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        if (candidate.size() >= wanted.size() + limit || wanted.size() >= candidate.size() + limit) {
            continue;
        }
        const std::size_t distance = editDistance(wanted, lowerAscii(candidate));
        if (distance < limit && distance < wanted.size()) {
            limit = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string unknownName(std::string_view what, std::string_view text, const std::vector<std::string>& valid) {
    // No id starts with an underscore but one that stands in for an empty list.
    const bool none = valid.empty() || (valid.size() == 1 && valid.front().starts_with('_'));
    const auto nearest = none ? std::nullopt : nearestName(text, valid);
    return fmt::format("unknown {} {}{} Valid: {}", what, inQuotes(text),
                       nearest ? fmt::format("; did you mean \"{}\"?", *nearest) : ".",
                       none ? "none" : join(valid, ", "));
}

} // namespace lw
