#pragma once

#include "core/planner/problem.h"

#include <cstdint>
#include <functional>
#include <stop_token>

namespace lw::planner {

/// How long a search may go on. It is counted in steps, so the same request always gives the same plan.
struct Effort {
    /// A step is one village in one linear program.
    std::int64_t steps = 40'000;
    /// Stops once the best plan can beat the one found by no more than this share.
    double gap = 0;
    std::stop_token stop;
    /// Lets buildings be fractions, which is far quicker. The choice then has no counts.
    bool divisible = false;
};

/// Villages and what stands in them.
struct Choice {
    /// Empty if nothing was found.
    PlaceList places;
    /// For each of those, how many of each building.
    std::vector<std::vector<int>> counts;
    double basketsPerHour = 0;
};

struct SearchState {
    Choice best;
    /// Nothing delivers more baskets an hour.
    double bound = 0;
    Ending ending = Ending::Running;
    /// The share of the effort that is spent.
    double spent = 0;
};

using SearchReport = std::function<void(const SearchState&)>;

/// Finds the lists of villages that might be best, and hands each to GLPK as an integer program. `report` is
/// called often.
SearchState searchBest(const Problem& problem, const Effort& effort, const SearchReport& report = {});

} // namespace lw::planner
