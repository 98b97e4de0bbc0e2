#pragma once

#include "core/survey/distribution.h"

#include <span>
#include <string>

namespace lw {

/// The least of 1, 2 or 5 times a power of ten that is at least this.
double roundStep(double atLeast);

/// The bars of a histogram: equal steps of a round width, each from its low end up to but not including
/// the next one's.
struct Bins {
    /// The first bin's low end, in widths.
    std::int64_t first = 0;
    double width = 1;
    int count = 0;
    /// Whether only whole numbers fall in them.
    bool whole = true;

    /// About `wanted` bins that hold every value of all the distributions.
    static Bins covering(std::span<const Distribution* const> distributions, int wanted);

    double low(int bin) const;
    int binOf(double value) const;
    /// "13" or "600 to 619". One past the last bin stands for "no value".
    std::string label(int bin) const;
    /// The condition that picks out a bin's maps.
    std::string condition(int bin, const std::string& metricId) const;
    std::vector<std::uint64_t> counts(const Distribution& distribution) const;

    bool operator==(const Bins&) const = default;
};

} // namespace lw
