#include "core/planner/problem.h"

#include <algorithm>

namespace lw::planner {
namespace {

Place placeAt(const village::Rules& rules, const Pin& where, Room ground, economy::Conditions conditions) {
    conditions.boosted = false;
    Place place{where, std::move(ground)};
    place.cycles.reserve(rules.buildings.size());
    for (const village::Building& building : rules.buildings) {
        const economy::Rate rate =
            economy::rateWhereBuilt(rules, building, &rules.biomes[where.biome], conditions);
        if (rate.output.perHour <= 0) {
            place.ground.capacity[place.cycles.size()] = 0;
        }
        place.cycles.push_back(rate.output.perHour / building.amount);
    }
    return place;
}

void markUseful(const village::Rules& rules, village::GoodIndex good, std::vector<bool>& useful) {
    if (useful[good]) {
        return;
    }
    useful[good] = true;
    for (const village::Building& building : rules.buildings) {
        if (building.output != good) {
            continue;
        }
        for (const village::Ingredient& input : building.inputs) {
            markUseful(rules, input.good, useful);
        }
        if (building.boost) {
            markUseful(rules, building.boost->uses.good, useful);
        }
    }
}

} // namespace

void Problem::setBasket(std::vector<village::Ingredient> goods) {
    basket = std::move(goods);
    useful.assign(rules->goods.size(), false);
    for (const village::GoodIndex food : ration > 0 ? planning->foods : std::vector<village::GoodIndex>()) {
        markUseful(*rules, food, useful);
    }
    scale = 0;
    for (const village::Ingredient& wanted : basket) {
        markUseful(*rules, wanted.good, useful);
        double best = 0;
        for (std::size_t building = 0; building < rules->buildings.size(); ++building) {
            for (const Place& place : places) {
                if (rules->buildings[building].output == wanted.good) {
                    best = std::max(best, topRate(place, building));
                }
            }
        }
        scale += best > 0 ? wanted.amount / best : 0;
    }
    scale = scale > 0 ? scale : 1;
}

double Problem::topRate(const Place& place, std::size_t building) const {
    const village::Building& rule = rules->buildings[building];
    return place.ground.capacity[building] > 0
               ? place.cycles[building] * rule.amount * (rule.boost ? rule.boost->factor : 1)
               : 0;
}

Problem problemOf(const village::Rules& rules, const realm::Rules& realm, std::span<const Room> grounds,
                  const Request& request) {
    Problem problem{.rules = &rules,
                    .planning = &realm.planning,
                    .villages = realm.villagesAt(request.rank),
                    .buildings = request.buildings,
                    .loss = request.loss,
                    .ration = realm.planning.ration};
    // Where nothing arrives, only the capital is worth choosing.
    const int open = std::min(problem.villages - static_cast<int>(request.pins.size()),
                              request.loss < 1 ? problem.villages : 1);
    for (const Pin& pin : request.pins) {
        if (pin.seed) {
            problem.places.push_back(placeAt(rules, pin, roomOfMap(rules, rules.biomes[pin.biome], *pin.seed),
                                             request.conditions));
            problem.places.back().least = problem.places.back().most = 1;
        }
    }
    for (std::size_t biome = 0; biome < rules.biomes.size(); ++biome) {
        Place place = placeAt(rules, {biome}, grounds[biome], request.conditions);
        place.least = static_cast<int>(std::ranges::count(request.pins, place.where));
        place.most = place.least + (std::ranges::count(request.without, biome) > 0 ? 0 : open);
        if (place.most > 0) {
            problem.places.push_back(std::move(place));
        }
    }
    problem.villages = static_cast<int>(request.pins.size()) + open;
    problem.setBasket(realm.planning.baskets[request.basket].goods);
    return problem;
}

} // namespace lw::planner
