#pragma once

#include "core/planner/plan.h"
#include "core/project/project.h"

#include <stop_token>

// Fair prices: what one more of each good costs the best realm, from the planner's shadow prices.
namespace lw::planner {

/// One building for an hour, on its real sites, where the best realm has most use for it. All is in worth.
struct RecipeAccount {
    std::size_t biome = 0;
    /// Whether the best realm builds it.
    bool used = false;
    bool boosted = false;
    /// Its outputs less its inputs and upkeep, at fair prices and at the goods' typed worth.
    double margin = 0;
    double marginAtWorth = 0;
    /// What its room and workers would earn otherwise. The margin of one that is used just covers it.
    double rent = 0;
    double buildCost = 0;
    double buildCostAtWorth = 0;
    double buildHours = 0;

    /// From the start of building until the margin has paid for it. No value if it never does.
    double paybackHours() const;
    double paybackHoursAtWorth() const;
};

struct Prices {
    /// By good; no value for one that can't be made. All baskets together cost what they do at typed worth.
    std::vector<double> goods;
    /// By building; nothing for one that makes nothing, or that no village of the best realm has room for.
    std::vector<std::optional<RecipeAccount>> recipes;
    bool assumed = false;
};

/// Null if stopped. The last few results are remembered.
std::shared_ptr<const Prices> pricesOf(const Project& project, const economy::Modifiers& modifiers = {},
                                       const std::stop_token& stop = {});

} // namespace lw::planner
