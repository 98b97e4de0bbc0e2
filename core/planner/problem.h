#pragma once

#include "core/planner/plan.h"
#include "core/planner/room.h"

#include <limits>
#include <span>

namespace lw::planner {

constexpr double unbounded = std::numeric_limits<double>::infinity();
/// In a problem's scale: what counts as delivering something.
constexpr double leastDelivery = 1e-5;

/// Positions in a problem's places, one for each village. The first is the capital.
using PlaceList = std::vector<std::size_t>;

/// A kind of village to choose: a biome with its typical ground, or a real site.
struct Place {
    Pin where;
    /// With no capacity for what can't work there.
    Room ground;
    /// For each building: the cycles that one does in an hour.
    std::vector<double> cycles;
    /// How many such villages the plan must and may hold.
    int least = 0;
    int most = 0;
    /// For each building: its outputs from one cycle there.
    std::vector<std::vector<village::Ingredient>> yields;
};

/// A request in the terms of the integer program. It points into the project.
struct Problem {
    const village::Rules* rules = nullptr;
    const realm::Planning* planning = nullptr;
    std::vector<village::Ingredient> basket;
    int villages = 1;
    int buildings = 1;
    double loss = 0;
    double ration = 0;
    std::vector<Place> places;
    /// By good: whether the basket, the ration or upkeep can have a use for it. Only its makers are ever
    /// built.
    std::vector<bool> useful;
    /// Roughly the buildings that one basket an hour takes. The program counts baskets times this, which
    /// keeps its numbers in a range that suits the solver whatever the amounts are.
    double scale = 1;
    /// By good: the least that must be made for one unit delivered, in that scale.
    std::vector<double> leastNeeds;
    /// Those of each village that its civic buildings leave; nothing for no limit.
    std::optional<int> workers;
    /// For each building: its upkeep an hour, without the bills that are paid from outside.
    std::vector<std::vector<village::Ingredient>> upkeep;
    /// The same for each village's civic buildings together.
    std::vector<village::Ingredient> civicUpkeep;

    /// Also works out what is useful, the scale and the least needs.
    void setBasket(std::vector<village::Ingredient> goods);
    /// Drops the shared ground that can only be full once another is, which makes programs smaller.
    void dropSpareGrounds();
    /// By good: the least that must be made for these goods, with all that goes into them but boosts.
    std::vector<double> leastNeedsFor(const std::vector<village::Ingredient>& goods) const;
    /// The most of the good that one such building makes in an hour there, boosted if it can be.
    double topRate(const Place& place, std::size_t building, village::GoodIndex good) const;
    /// Whether any of its outputs is.
    bool isUseful(std::size_t building) const;
};

/// Adds `times` the amounts to the sum, which stays in the order of the goods.
void addAmounts(std::vector<village::Ingredient>& sum, std::span<const village::Ingredient> amounts,
                double times = 1);

/// Whether there was any.
bool dropUpkeep(Problem& problem);

/// `grounds` has each biome's typical ground.
Problem problemOf(const village::Rules& rules, const realm::Rules& realm, std::span<const Room> grounds,
                  const Request& request);

} // namespace lw::planner
