#pragma once

#include <array>

// The landscape's kernels keep vectors in structs, which those of unknown size don't allow, and they gain
// nothing from wider ones than these.
#define HWY_DISABLED_TARGETS ~(HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_EMU128 | HWY_SCALAR)

namespace lw::app {

/// How many places or pixels a kernel works on at once, and so how far it may run past the end of a row.
constexpr int batchSize = 8;

template <class Value>
using Batch = std::array<Value, batchSize>;

} // namespace lw::app
