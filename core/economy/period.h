#pragma once

#include <array>
#include <string_view>

namespace lw::economy {

/// What rates are shown for. They are always worked out by the hour.
enum class Period { Minute, Hour, Day };

struct PeriodInfo {
    std::string_view id;
    /// Follows an amount.
    const char* phrase;
    double hours;
    /// How many more decimals an amount needs than one for an hour.
    int moreDecimals;
};

inline constexpr std::array<PeriodInfo, 3> periodInfos{
    {{"minute", "a minute", 1.0 / 60, 1}, {"hour", "an hour", 1, 0}, {"day", "a day", 24, 0}}};

constexpr const PeriodInfo& periodInfo(Period period) {
    return periodInfos[static_cast<std::size_t>(period)];
}

} // namespace lw::economy
