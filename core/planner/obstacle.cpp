#include "core/planner/obstacle.h"

#include "core/base/text.h"
#include "core/economy/chain.h"
#include "core/planner/search.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lw::planner {
namespace {

/// Why the building can work in none of the places; empty if it can in one.
std::string whyUnbuilt(const Problem& problem, std::size_t index) {
    const village::Building& building = problem.rules->buildings[index];
    if (problem.workers && building.costs.workers > *problem.workers) {
        return fmt::format("{} needs {}, and a village has {} to spare", building.name,
                           counted(building.costs.workers, "worker"), *problem.workers);
    }
    std::vector<std::string> causes;
    std::vector<std::string> biomes;
    for (const Place& place : problem.places) {
        if (place.ground.capacity[index] > 0) {
            return {};
        }
        const village::Biome& biome = problem.rules->biomes[place.where.biome];
        const std::string cause = economy::buildingRefusal(*problem.rules, building, biome)
                                      .value_or(place.cycles[index] <= 0 ? "its output there is 0"
                                                : place.where.seed ? "the site's map has no room for one"
                                                                   : "a typical map has no room for one");
        if (std::ranges::find(causes, cause) == causes.end()) {
            causes.push_back(cause);
        }
        if (std::ranges::find(biomes, biome.shortName) == biomes.end()) {
            biomes.push_back(biome.shortName);
        }
    }
    return fmt::format("{} can't work in {}: {}", building.name,
                       biomes.size() > 1 && biomes.size() == problem.rules->biomes.size()
                           ? "any biome"
                           : listInWords(biomes, "or"),
                       join(causes, ", or "));
}

/// For each good, why it can't be made; empty if it may be. A cycle of recipes is taken to work.
std::vector<std::string> whyGoodsAreUnmade(const Problem& problem) {
    const village::Rules& rules = *problem.rules;
    std::vector<std::string> stopped;
    stopped.reserve(rules.buildings.size());
    for (std::size_t building = 0; building < rules.buildings.size(); ++building) {
        stopped.push_back(whyUnbuilt(problem, building));
    }
    while (true) {
        std::vector<std::string> reasons(rules.goods.size(), "no building makes it");
        for (std::size_t building = 0; building < stopped.size(); ++building) {
            for (const village::Ingredient& made : rules.buildings[building].outputs) {
                if (std::string& reason = reasons[made.good]; !reason.empty()) {
                    reason = stopped[building];
                }
            }
        }
        bool spread = false;
        for (std::size_t building = 0; building < stopped.size(); ++building) {
            std::vector<village::Ingredient> needs = rules.buildings[building].inputs;
            std::ranges::copy(problem.upkeep[building], std::back_inserter(needs));
            for (const village::Ingredient& input : needs) {
                if (stopped[building].empty() && !reasons[input.good].empty()) {
                    stopped[building] = fmt::format("{} needs {}, and {}", rules.buildings[building].name,
                                                    rules.goods[input.good].name, reasons[input.good]);
                    spread = true;
                }
            }
        }
        if (!spread) {
            return reasons;
        }
    }
}

bool isImpossible(const Problem& problem, const std::stop_token& stop) {
    // So wide a gap ends the search at the first plan.
    const SearchState state = searchBest(problem, {.steps = 4000, .gap = 1e9, .stop = stop});
    return state.best.places.empty() && state.ending == Ending::Proven;
}

bool lacksOnlyBuildings(Problem problem, const std::stop_token& stop) {
    problem.buildings = static_cast<int>(realm::villageBuildingsRange.max);
    return !isImpossible(problem, stop);
}

bool lacksOnlyWorkers(Problem problem, const std::stop_token& stop) {
    return std::exchange(problem.workers, std::nullopt) && !isImpossible(problem, stop);
}

bool lacksOnlyUpkeep(Problem problem, const std::stop_token& stop) {
    return dropUpkeep(problem) && !isImpossible(problem, stop);
}

bool isInCycle(const village::Rules& rules, village::GoodIndex good) {
    return std::ranges::any_of(economy::recipeCycles(rules), [good](const auto& cycle) {
        return std::ranges::find(cycle, good) != cycle.end();
    });
}

/// The problem's basket is possible without its last good.
std::string whyLastGoodFails(Problem problem, const std::stop_token& stop) {
    const village::Ingredient last = problem.basket.back();
    std::vector<std::string> others;
    for (const village::Ingredient& wanted : std::span(problem.basket).first(problem.basket.size() - 1)) {
        others.push_back(problem.rules->goods[wanted.good].name);
    }
    if (problem.ration > 0) {
        others.emplace_back("the ration");
    }
    const std::string beside = others.empty() ? "" : " beside " + listInWords(others);
    const std::string villages =
        problem.loss < 1 ? counted(problem.villages, "village") : "the capital, which nothing reaches,";
    if (lacksOnlyWorkers(problem, stop)) {
        return fmt::format("making it{} takes more workers than {} can spare, at {} a village", beside,
                           villages, *problem.workers);
    }
    if (lacksOnlyBuildings(problem, stop)) {
        return fmt::format("making it{} takes more buildings than {} may have, at {} a village", beside,
                           villages, problem.buildings);
    }
    if (lacksOnlyUpkeep(problem, stop)) {
        return fmt::format("the upkeep of what it takes to make it{} can't be met", beside);
    }
    problem.setBasket({last});
    if (isInCycle(*problem.rules, last.good) && !lacksOnlyBuildings(problem, stop)) {
        return "it is made from itself, and its recipes use more than they make";
    }
    return fmt::format("no choice of {} has the ground to make it{}", villages, beside);
}

} // namespace

std::optional<Obstacle> plainObstacle(const Problem& problem) {
    if (problem.basket.empty()) {
        return Obstacle{std::nullopt, "the basket is empty"};
    }
    if (problem.places.empty()) {
        return Obstacle{std::nullopt, "every biome is left out"};
    }
    if (problem.workers && *problem.workers < 0) {
        return Obstacle{std::nullopt, "the civic buildings alone need more workers than a village has"};
    }
    const std::vector<std::string> reasons = whyGoodsAreUnmade(problem);
    for (const village::Ingredient& wanted : problem.basket) {
        if (!reasons[wanted.good].empty()) {
            return Obstacle{wanted.good, reasons[wanted.good]};
        }
    }
    const auto foods = std::ranges::count_if(problem.planning->foods,
                                             [&](village::GoodIndex food) { return reasons[food].empty(); });
    if (problem.ration > 0 && foods < problem.planning->variety) {
        return Obstacle{std::nullopt, fmt::format("a village needs {} of food, and {} can be made",
                                                  counted(problem.planning->variety, "kind"),
                                                  foods == 0 ? "none" : fmt::format("only {}", foods))};
    }
    return std::nullopt;
}

Obstacle searchedObstacle(const Problem& problem, const std::stop_token& stop) {
    Problem part = problem;
    part.setBasket({});
    if ((problem.ration > 0 || !problem.civicUpkeep.empty()) && isImpossible(part, stop)) {
        if (lacksOnlyWorkers(part, stop)) {
            return {std::nullopt, "the villages have too few workers even to keep themselves"};
        }
        if (problem.ration <= 0 || lacksOnlyUpkeep(part, stop)) {
            return {std::nullopt, "the villages can't meet their own upkeep"};
        }
        return {std::nullopt,
                fmt::format("the villages can't be fed: a ration of {} an hour in {} of food takes more {}",
                            shortNumber(problem.ration), counted(problem.planning->variety, "kind"),
                            lacksOnlyBuildings(part, stop)
                                ? fmt::format("than {} a village", counted(problem.buildings, "building"))
                                : "ground than they have")};
    }
    for (auto end = problem.basket.begin() + 1;; ++end) {
        part.setBasket({problem.basket.begin(), end});
        if (end == problem.basket.end() || stop.stop_requested() || isImpossible(part, stop)) {
            return {part.basket.back().good, whyLastGoodFails(part, stop)};
        }
    }
}

} // namespace lw::planner
