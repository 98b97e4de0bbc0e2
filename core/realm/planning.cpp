#include "core/realm/planning.h"

#include "core/base/ids.h"
#include "core/economy/production.h"

#include <algorithm>
#include <utility>

namespace lw::realm {
namespace {

/// One of each good that some biome can make, starting from nothing.
std::vector<village::Ingredient> oneOfEachMade(const village::Rules& rules) {
    std::vector<bool> made(rules.goods.size());
    const auto isAtHand = [&](const village::Ingredient& each) -> bool { return made[each.good]; };
    for (bool grew = true; std::exchange(grew, false);) {
        for (const village::Building& building : rules.buildings) {
            if (std::ranges::all_of(building.outputs, isAtHand) ||
                !std::ranges::all_of(building.inputs, isAtHand)) {
                continue;
            }
            for (const village::Biome& biome : rules.biomes) {
                for (const economy::Flow& flow : economy::rateOf(rules, building, &biome).outputs()) {
                    if (flow.perHour > 0 && !made[flow.good]) {
                        made[flow.good] = grew = true;
                    }
                }
            }
        }
    }
    std::vector<village::Ingredient> goods;
    for (village::GoodIndex good = 0; good < made.size(); ++good) {
        if (made[good]) {
            goods.push_back({good, 1});
        }
    }
    return goods;
}

} // namespace

Planning readPlanning(const Reader& in, const village::Rules& village) {
    Planning planning{.buildings = in["buildings"].integer(villageBuildingsRange),
                      .loss = in["loss"].number(lossRange),
                      .ration = in["ration"].number(rationRange),
                      .variety = in["variety"].integer(varietyRange)};
    if (const Reader workers = in["workers"]; workers.present()) {
        planning.workers = workers.integer(villageWorkersRange);
    }
    const std::vector<std::string> goodIds = idsOf(village.goods);
    for (const auto& [good, isFood] : in["foods"].entriesOf(goodIds, "good")) {
        if (isFood.flag()) {
            planning.foods.push_back(good);
        }
    }
    std::ranges::sort(planning.foods);
    for (const Reader& entry : in["baskets"].entries({1, 32})) {
        Basket basket{entry.key(), entry["name"].name(), {}};
        for (const auto& [good, stated] : entry["goods"].entriesOf(goodIds, "good")) {
            if (const double amount = stated.present() ? stated.number(basketAmountRange) : 0; amount > 0) {
                basket.goods.push_back({good, amount});
            }
        }
        std::ranges::sort(basket.goods, {}, &village::Ingredient::good);
        if (const Reader automatic = entry["automatic"];
            automatic.present() && automatic.flag() && basket.goods.empty() && !in.hasProblems()) {
            basket.automatic = true;
            basket.goods = oneOfEachMade(village);
        }
        planning.baskets.push_back(std::move(basket));
    }
    return planning;
}

JsonPath planningPath() {
    return JsonPath("realm.planning");
}

JsonPath basketPath(const Basket& basket) {
    return planningPath() / "baskets" / basket.id;
}

} // namespace lw::realm
