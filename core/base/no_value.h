#pragma once

#include <limits>

namespace lw {

/// Stands for a metric or value that has no value.
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

} // namespace lw
