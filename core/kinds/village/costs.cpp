#include "core/kinds/village/costs.h"

#include <algorithm>

namespace lw::village {

double amountOf(std::span<const Ingredient> amounts, GoodIndex good) {
    const auto found = std::ranges::find(amounts, good, &Ingredient::good);
    return found != amounts.end() ? found->amount : 0;
}

std::vector<Ingredient> readAmounts(const Reader& in, const std::vector<std::string>& goodIds,
                                    NumberRange range) {
    std::vector<Ingredient> amounts;
    if (!in.present()) {
        return amounts;
    }
    for (const auto& [good, stated] : in.entriesOf(goodIds, "good")) {
        if (const double amount = stated.number(range); amount > 0) {
            amounts.push_back({good, amount});
        }
    }
    return amounts;
}

Costs readCosts(const Reader& building, const std::vector<std::string>& goodIds) {
    const Reader workers = building["workers"];
    const Reader seconds = building["build_seconds"];
    return {.workers = workers.present() ? workers.integer(workersRange) : 0,
            .upkeep = readAmounts(building["upkeep"], goodIds, costRange),
            .build = readAmounts(building["build_cost"], goodIds, costRange),
            .buildSeconds = seconds.present() ? seconds.number(buildSecondsRange) : 0};
}

} // namespace lw::village
