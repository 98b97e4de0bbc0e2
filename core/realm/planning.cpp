#include "core/realm/planning.h"

#include "core/base/ids.h"

#include <algorithm>

namespace lw::realm {

Planning readPlanning(const Reader& in, const village::Rules& village) {
    Planning planning{.buildings = in["buildings"].integer(villageBuildingsRange),
                      .loss = in["loss"].number(lossRange),
                      .ration = in["ration"].number(rationRange),
                      .variety = in["variety"].integer(varietyRange)};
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
