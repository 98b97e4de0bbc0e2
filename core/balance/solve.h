#pragma once

#include "core/project/checks.h"
#include "core/project/project.h"
#include "core/survey/distribution.h"

namespace lw {

/// "Set this parameter so that this statistic of this metric is the target."
struct SolveGoal {
    MapSource source;
    Parameter parameter;
    MetricIndex metric{};
    Statistic statistic;
    double target = 0;
    SeedRange seeds;
};

struct SolveTrial {
    double setting = 0;
    /// The statistic with that setting.
    double outcome = noValue;
};

struct Solution {
    /// Whether the nearest outcome is within 1% of the target.
    bool reached = false;
    SolveTrial nearest;
    /// The least and the most that any setting tried gave.
    NumberRange outcomes{noValue, noValue};
    /// The seeds that `nearest` was measured on: the goal's, or the first 100,000 of them.
    SeedRange seeds;
};

/// Sweeps the parameter's whole allowed range on a sample, since an outcome needn't rise steadily with it,
/// and narrows down each crossing of the target. Of equally good settings, the one nearest to the present
/// one wins. `progress` gets the number of settings tried. Nothing if it was stopped.
std::optional<Solution> solve(const Project& project, const SolveGoal& goal, const ScanOptions& options,
                              const std::function<void(int)>& progress = {});

} // namespace lw
