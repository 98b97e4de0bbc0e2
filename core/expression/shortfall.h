#pragma once

#include "core/expression/expression.h"

namespace lw {

/// How far a statement is from being true, for a search to bring down: 0 if it holds. The misses of `and`
/// terms add up, and so do those of all the values in a min or max, so that mending any of them counts.
class Shortfall {
public:
    /// Each comparison's miss is taken as a share of the size that its sides have in this program.
    explicit Shortfall(std::span<const Instruction> start);

    /// The program has no slots, and differs from the first only in its constants.
    double of(std::span<const Instruction> program) const;

private:
    /// By instruction, for the comparisons.
    std::vector<double> sizes_;
};

} // namespace lw
