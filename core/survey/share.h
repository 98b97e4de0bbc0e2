#pragma once

#include "core/base/reader.h"

#include <cstdint>

namespace lw {

/// Some of the maps that were looked at.
struct Share {
    std::uint64_t part = 0;
    std::uint64_t whole = 0;

    double value() const { return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole); }
    /// Where the share among all seeds lies, with 95% confidence (Wilson's score interval).
    NumberRange interval() const;

    bool operator==(const Share&) const = default;
};

/// "92.6%". It gains decimals rather than round a share to 0% or 100%, or onto `apartFrom`.
std::string percentText(double share, double apartFrom = 0);

/// "1,250,000".
std::string groupedDigits(std::uint64_t count);

} // namespace lw
