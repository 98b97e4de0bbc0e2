#include "core/planner/rounding_costs.h"

#include <algorithm>
#include <cmath>

namespace lw::planner {
namespace {

/// A kind that was never rounded is taken to cost more than most, so that it gets tried.
constexpr double untriedFactor = 3;

double roundingDistance(double value, bool up) {
    return up ? std::ceil(value) - value : value - std::floor(value);
}

} // namespace

void RoundingCosts::note(std::size_t kind, double value, bool up, double fall) {
    kinds_.resize(std::max(kinds_.size(), kind + 1));
    for (Mean* mean : {&kinds_[kind][up ? 1 : 0], &all_[up ? 1 : 0]}) {
        mean->sum += std::max(0.0, fall) / std::max(0.05, roundingDistance(value, up));
        ++mean->count;
    }
}

double RoundingCosts::expected(std::size_t kind, double value, bool up) const {
    const std::size_t side = up ? 1 : 0;
    const bool tried = kind < kinds_.size() && kinds_[kind][side].count > 0;
    const Mean& mean = tried ? kinds_[kind][side] : all_[side];
    return roundingDistance(value, up) * mean.sum / mean.count * (tried ? 1 : untriedFactor);
}

} // namespace lw::planner
