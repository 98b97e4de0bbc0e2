#pragma once

#include "core/base/no_value.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <vector>

namespace lw {

struct ValueCount {
    double value = 0;
    std::uint64_t count = 0;

    bool operator==(const ValueCount&) const = default;
};

/// How often each value of a metric came up, in memory that doesn't grow with the number of maps.
/// Statistics are noValue while there are no values.
class Distribution {
public:
    /// Whole values from 0 up to this are always counted exactly.
    static constexpr int denseLimit = 1 << 16;
    /// Beyond this many other values, neighbours are merged, which makes percentiles approximate.
    static constexpr std::size_t sparseLimit = 1 << 14;

    void add(double value) {
        if (std::isnan(value)) {
            ++missing_;
            return;
        }
        ++count_;
        sum_ += value;
        const int whole =
            value >= 0 && value < static_cast<double>(dense_.size()) ? static_cast<int>(value) : -1;
        if (whole >= 0 && whole == value) {
            ++dense_[whole];
        } else {
            addUnusual(value);
        }
    }

    /// The maps that had a value, and those that had none.
    std::uint64_t count() const { return count_; }
    std::uint64_t missing() const { return missing_; }
    bool allWhole() const { return allWhole_; }
    bool exact() const { return droppedBits_ == 0; }

    double mean() const { return count_ == 0 ? noValue : sum_ / static_cast<double>(count_); }
    double min() const { return percentile(0); }
    double max() const { return percentile(100); }
    /// Nearest-rank: the smallest value that at least `percent` of the values don't exceed.
    double percentile(int percent) const;

    /// Ascending.
    std::vector<ValueCount> values() const;

    bool operator==(const Distribution&) const = default;

private:
    void addUnusual(double value);

    std::uint64_t count_ = 0;
    std::uint64_t missing_ = 0;
    double sum_ = 0;
    bool allWhole_ = true;
    std::vector<std::uint64_t> dense_;
    std::map<double, std::uint64_t> sparse_;
    /// The low bits cleared in the keys of `sparse_`, whose true ends are kept apart.
    unsigned droppedBits_ = 0;
    double sparseMin_ = std::numeric_limits<double>::infinity();
    double sparseMax_ = -std::numeric_limits<double>::infinity();
};

/// One value that sums up a distribution.
struct Statistic {
    const char* id;
    const char* name;
    /// Negative for the mean.
    int percent;

    double of(const Distribution& values) const {
        return percent < 0 ? values.mean() : values.percentile(percent);
    }
};

inline constexpr std::array<Statistic, 8> statistics{{{"mean", "Mean", -1},
                                                      {"min", "Min", 0},
                                                      {"p5", "5%", 5},
                                                      {"p25", "25%", 25},
                                                      {"p50", "Median", 50},
                                                      {"p75", "75%", 75},
                                                      {"p95", "95%", 95},
                                                      {"max", "Max", 100}}};

} // namespace lw
