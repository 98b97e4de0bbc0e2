#pragma once

#include "core/balance/diff.h"
#include "core/planner/search.h"

namespace lw::planner {

struct PlanChange {
    /// Such as "64.57 → 61.2 baskets an hour (−5.2%). In: Highlands. Out: Mountains."
    std::string text;
    /// For each village of the later plan: whether the earlier one had none like it.
    std::vector<bool> isNew;
};

/// The plans may be of different projects, whose biomes are matched by id.
PlanChange planChange(const village::Rules& rulesBefore, const Plan& before, const village::Rules& rules,
                      const Plan& plan);

/// How the best plan at this rank changes, for each basket that both projects have: what it delivers,
/// which biomes it holds, and whether either search stopped early.
std::vector<Effect> planEffects(const Project& from, const Project& to, int rank,
                                const economy::Conditions& conditions, const Effort& effort = {});

} // namespace lw::planner
