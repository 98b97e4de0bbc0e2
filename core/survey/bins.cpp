#include "core/survey/bins.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace lw {
namespace {

constexpr double narrowestBin = 1e-6;

} // namespace

double roundStep(double atLeast) {
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= atLeast) {
            return factor * power;
        }
    }
    return 10 * power;
}

Bins Bins::covering(std::span<const Distribution* const> distributions, int wanted) {
    double least = noValue;
    double most = noValue;
    Bins bins;
    for (const Distribution* distribution : distributions) {
        least = std::fmin(least, distribution->min());
        most = std::fmax(most, distribution->max());
        bins.whole &= distribution->allWhole();
    }
    if (std::isnan(least)) {
        return bins;
    }
    const double span = most > least ? most - least : 1;
    bins.width = roundStep(std::max(span / wanted, bins.whole ? 1 : narrowestBin));
    bins.first = std::llround(std::floor(least / bins.width));
    bins.first += bins.binOf(least);
    bins.count = bins.binOf(most) + 1;
    return bins;
}

double Bins::low(int bin) const {
    // Dividing gives the double nearest to the decimal, as reading the condition's text will.
    const auto steps = static_cast<double>(first + bin);
    return width < 1 ? steps / std::round(1 / width) : steps * width;
}

int Bins::binOf(double value) const {
    const auto bin = static_cast<int>(std::llround(std::floor(value / width)) - first);
    return value < low(bin) ? bin - 1 : value >= low(bin + 1) ? bin + 1 : bin;
}

std::string Bins::label(int bin) const {
    if (bin == count) {
        return "no value";
    }
    if (whole && width == 1) {
        return exactNumber(low(bin));
    }
    return whole ? fmt::format("{} to {}", exactNumber(low(bin)), exactNumber(low(bin + 1) - 1))
                 : fmt::format("{} to under {}", exactNumber(low(bin)), exactNumber(low(bin + 1)));
}

std::string Bins::condition(int bin, const std::string& metricId) const {
    if (whole && width == 1) {
        return fmt::format("{} == {}", metricId, exactNumber(low(bin)));
    }
    return fmt::format("{0} >= {1} and {0} < {2}", metricId, exactNumber(low(bin)),
                       exactNumber(low(bin + 1)));
}

std::vector<std::uint64_t> Bins::counts(const Distribution& distribution) const {
    std::vector<std::uint64_t> maps(count);
    for (const ValueCount& entry : distribution.values()) {
        maps[std::clamp(binOf(entry.value), 0, count - 1)] += entry.count;
    }
    return maps;
}

} // namespace lw
