#include "core/survey/distribution.h"

#include <algorithm>
#include <bit>

namespace lw {
namespace {

/// Leaves 14 of a double's 52 fraction bits, about as many as sparseLimit values can use.
constexpr unsigned firstDrop = 38;

double withoutLowBits(double value, unsigned bits) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) >> bits << bits);
}

} // namespace

void Distribution::addUnusual(double value) {
    const bool whole = value == std::floor(value);
    if (whole && value >= 0 && value < denseLimit) {
        dense_.resize(static_cast<std::size_t>(value) + 1);
        ++dense_.back();
        return;
    }
    allWhole_ &= whole;
    sparseMin_ = std::min(sparseMin_, value);
    sparseMax_ = std::max(sparseMax_, value);
    ++sparse_[withoutLowBits(value, droppedBits_)];
    while (sparse_.size() > sparseLimit) {
        droppedBits_ = std::max(droppedBits_ + 1, firstDrop);
        std::map<double, std::uint64_t> merged;
        for (const auto& [key, count] : sparse_) {
            merged[withoutLowBits(key, droppedBits_)] += count;
        }
        sparse_ = std::move(merged);
    }
}

std::vector<ValueCount> Distribution::values() const {
    std::vector<ValueCount> values;
    for (std::size_t value = 0; value < dense_.size(); ++value) {
        if (dense_[value] > 0) {
            values.push_back({static_cast<double>(value), dense_[value]});
        }
    }
    const auto wholes = static_cast<std::ptrdiff_t>(values.size());
    for (const auto& [value, count] : sparse_) {
        values.push_back({std::clamp(value, sparseMin_, sparseMax_), count});
    }
    std::ranges::inplace_merge(values, values.begin() + wholes, {}, &ValueCount::value);
    return values;
}

double Distribution::percentile(int percent) const {
    const std::uint64_t rank = (count_ * percent + 99) / 100;
    std::uint64_t seen = 0;
    for (const auto& [value, count] : values()) {
        seen += count;
        if (seen >= rank) {
            return percent == 0     ? std::min(value, sparseMin_)
                   : percent == 100 ? std::max(value, sparseMax_)
                                    : value;
        }
    }
    return noValue;
}

} // namespace lw
