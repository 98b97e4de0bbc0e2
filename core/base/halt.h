#pragma once

#include "core/base/result.h"

#include <stdexcept>

namespace lw {

/// Ends a whole job for a cause outside Landwright, from where no Result can be returned. attempt() gives its
/// problems as they are.
class Halt final : public std::runtime_error {
public:
    explicit Halt(const Diagnostics& problems) : std::runtime_error(describe(problems)) {}
};

} // namespace lw
