#pragma once

#include <limits>

namespace lw {

/// Stands for a metric or figure that has no value.
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

} // namespace lw
