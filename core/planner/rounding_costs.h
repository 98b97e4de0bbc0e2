#pragma once

#include <array>
#include <vector>

namespace lw::planner {

/// What rounding each kind of whole number has cost so far: its pseudocosts. GLPK would learn them afresh for
/// every program, which takes longer than solving most of ours.
class RoundingCosts {
public:
    /// The kinds below `firstKinds` are to be rounded before any other, whatever that costs.
    explicit RoundingCosts(std::size_t firstKinds) : firstKinds_(firstKinds) {}

    bool comesFirst(std::size_t kind) const { return kind < firstKinds_; }
    /// Rounding `value` lowered the objective by `fall`.
    void note(std::size_t kind, double value, bool up, double fall);
    double expected(std::size_t kind, double value, bool up) const;

private:
    struct Mean {
        double sum = 0;
        int count = 0;
    };

    /// Down, then up.
    using Means = std::array<Mean, 2>;

    std::size_t firstKinds_;
    std::vector<Means> kinds_;
    Means all_{{{0.01, 1}, {0.01, 1}}};
};

} // namespace lw::planner
