#include "core/planner/problem.h"

#include <algorithm>

namespace lw::planner {
namespace {

/// Chains are followed this far when counting the buildings that they need; any depth gives a valid bound.
constexpr int countedChainDepth = 6;

std::vector<village::Ingredient> inputsPerUnit(const village::Building& building) {
    std::vector<village::Ingredient> inputs = building.inputs;
    for (village::Ingredient& input : inputs) {
        input.amount /= building.outputs.front().amount * (building.boost ? building.boost->factor : 1);
    }
    return inputs;
}

void keepLeast(std::vector<village::Ingredient>& inputs, const std::vector<village::Ingredient>& others) {
    for (village::Ingredient& input : inputs) {
        const auto other = std::ranges::find(others, input.good, &village::Ingredient::good);
        input.amount = std::min(input.amount, other != others.end() ? other->amount : 0);
    }
}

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
        const double cycles = building.product() ? rate.output.perHour / building.outputs.front().amount : 0;
        place.cycles.push_back(cycles);
        std::vector<village::Ingredient>& yields = place.yields.emplace_back(building.outputs);
        for (std::size_t other = 0; other < rate.byProducts.size() && cycles > 0; ++other) {
            yields[other + 1].amount = rate.byProducts[other].perHour / cycles;
        }
    }
    return place;
}

void markUseful(const village::Rules& rules, village::GoodIndex good, std::vector<bool>& useful) {
    if (useful[good]) {
        return;
    }
    useful[good] = true;
    for (const village::Building& building : rules.buildings) {
        if (!building.makes(good)) {
            continue;
        }
        for (const village::Ingredient& due : building.costs.upkeep) {
            if (!economy::isPaidFromOutside(rules, due.good)) {
                markUseful(rules, due.good, useful);
            }
        }
        for (const village::Ingredient& input : building.inputs) {
            markUseful(rules, input.good, useful);
        }
        if (building.boost) {
            markUseful(rules, building.boost->uses.good, useful);
        }
    }
}

std::vector<village::Ingredient> withoutBills(const village::Rules& rules,
                                              std::vector<village::Ingredient> upkeep) {
    std::erase_if(
        upkeep, [&](const village::Ingredient& due) { return economy::isPaidFromOutside(rules, due.good); });
    return upkeep;
}

void addCosts(Problem& problem, std::optional<int> workers) {
    const village::Rules& rules = *problem.rules;
    problem.workers = workers;
    for (const village::CivicBuilding& civic : rules.placement.civic) {
        addAmounts(problem.civicUpkeep, withoutBills(rules, civic.costs.upkeep));
        if (workers) {
            *problem.workers -= civic.costs.workers;
        }
    }
    problem.upkeep.reserve(rules.buildings.size());
    for (const village::Building& building : rules.buildings) {
        problem.upkeep.push_back(withoutBills(rules, building.costs.upkeep));
    }
}

} // namespace

void addAmounts(std::vector<village::Ingredient>& sum, std::span<const village::Ingredient> amounts,
                double times) {
    for (const village::Ingredient& added : amounts) {
        auto place = std::ranges::lower_bound(sum, added.good, {}, &village::Ingredient::good);
        if (place == sum.end() || place->good != added.good) {
            place = sum.insert(place, {added.good, 0});
        }
        place->amount += times * added.amount;
    }
}

void Problem::setBasket(std::vector<village::Ingredient> goods) {
    basket = std::move(goods);
    useful.assign(rules->goods.size(), false);
    for (const village::GoodIndex food : ration > 0 ? planning->foods : std::vector<village::GoodIndex>()) {
        markUseful(*rules, food, useful);
    }
    for (const village::Ingredient& due : civicUpkeep) {
        markUseful(*rules, due.good, useful);
    }
    scale = 0;
    for (const village::Ingredient& wanted : basket) {
        markUseful(*rules, wanted.good, useful);
        double best = 0;
        for (std::size_t building = 0; building < rules->buildings.size(); ++building) {
            for (const Place& place : places) {
                best = std::max(best, topRate(place, building, wanted.good));
            }
        }
        scale += best > 0 ? wanted.amount / best : 0;
    }
    scale = scale > 0 ? scale : 1;
    leastNeeds = leastNeedsFor(basket);
    for (double& amount : leastNeeds) {
        amount /= scale;
    }
}

void Problem::dropSpareGrounds() {
    const auto fillsSooner = [this](const SharedRoom& tight, const SharedRoom& loose) {
        for (std::size_t building = 0; building < rules->buildings.size(); ++building) {
            if (isUseful(building) && tight.shares[building] < loose.shares[building]) {
                return false;
            }
        }
        return true;
    };
    for (Place& place : places) {
        std::vector<SharedRoom> kept;
        for (SharedRoom& ground : place.ground.shared) {
            if (std::ranges::none_of(kept,
                                     [&](const SharedRoom& other) { return fillsSooner(other, ground); })) {
                std::erase_if(kept, [&](const SharedRoom& other) { return fillsSooner(ground, other); });
                kept.push_back(std::move(ground));
            }
        }
        place.ground.shared = std::move(kept);
    }
}

std::vector<double> Problem::leastNeedsFor(const std::vector<village::Ingredient>& goods) const {
    // By good: the least of each input that one unit takes, whoever makes it.
    std::vector<std::optional<std::vector<village::Ingredient>>> inputs(rules->goods.size());
    for (std::size_t index = 0; index < rules->buildings.size(); ++index) {
        if (std::ranges::any_of(places,
                                [&](const Place& place) { return place.ground.capacity[index] > 0; })) {
            const village::Building& building = rules->buildings[index];
            for (const village::Ingredient& made : building.outputs) {
                // Inputs are charged to the product alone, or they would count twice.
                const std::vector<village::Ingredient> own = made.good == building.product()
                                                                 ? inputsPerUnit(building)
                                                                 : std::vector<village::Ingredient>();
                auto& least = inputs[made.good];
                least = least.value_or(own);
                keepLeast(*least, own);
            }
        }
    }
    std::vector<double> direct(rules->goods.size());
    for (const village::Ingredient& wanted : goods) {
        direct[wanted.good] = wanted.amount;
    }
    std::vector<double> needed = direct;
    for (int depth = 0; depth < countedChainDepth; ++depth) {
        std::vector<double> deeper = direct;
        for (village::GoodIndex good = 0; good < inputs.size(); ++good) {
            for (const village::Ingredient& input :
                 inputs[good].value_or(std::vector<village::Ingredient>())) {
                deeper[input.good] += needed[good] * input.amount;
            }
        }
        needed = std::move(deeper);
    }
    return needed;
}

double Problem::topRate(const Place& place, std::size_t building, village::GoodIndex good) const {
    const village::Building& rule = rules->buildings[building];
    return place.ground.capacity[building] > 0
               ? place.cycles[building] * amountOf(place.yields[building], good) *
                     (rule.boost ? rule.boost->factor : 1)
               : 0;
}

bool Problem::isUseful(std::size_t building) const {
    return std::ranges::any_of(rules->buildings[building].outputs,
                               [this](const village::Ingredient& made) { return useful[made.good]; });
}

bool dropUpkeep(Problem& problem) {
    bool any = !problem.civicUpkeep.empty();
    problem.civicUpkeep.clear();
    for (std::vector<village::Ingredient>& upkeep : problem.upkeep) {
        any |= !upkeep.empty();
        upkeep.clear();
    }
    return any;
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
    addCosts(problem, request.workers);
    problem.setBasket(realm.planning.baskets[request.basket].goods);
    return problem;
}

} // namespace lw::planner
