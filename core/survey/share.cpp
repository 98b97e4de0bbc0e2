#include "core/survey/share.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace lw {

NumberRange Share::interval() const {
    if (whole == 0) {
        return {0, 1};
    }
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(whole);
    const double p = value();
    const double centre = (p + z * z / (2 * n)) / (1 + z * z / n);
    const double reach = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {part == 0 ? 0 : centre - reach, part == whole ? 1 : centre + reach};
}

std::string percentText(double share, double apartFrom) {
    int decimals = 1;
    const auto looksLike = [&](double other) {
        return share != other && shortNumber(100 * share, decimals) == shortNumber(100 * other, decimals);
    };
    while (decimals < 8 && (looksLike(0) || looksLike(1) || looksLike(apartFrom))) {
        ++decimals;
    }
    return shortNumber(100 * share, decimals) + "%";
}

std::string groupedDigits(std::uint64_t count) {
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{},{:03}", groupedDigits(count / 1000), count % 1000);
}

} // namespace lw
