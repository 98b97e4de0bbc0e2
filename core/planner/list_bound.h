#pragma once

#include "core/planner/problem.h"

namespace lw::planner {

/// Bounds what a list of villages delivers without a solver, by counting the buildings that it would take if
/// each good were made wherever that is quickest and there is room. Deliveries are in the problem's scale.
class ListBound {
public:
    ListBound(const Problem& problem, bool divisible);

    /// The list delivers no more than this. It is 0 where that is less than `floor`, which is quick to tell.
    /// The floor must be above 0.
    double of(const PlaceList& list, double floor);
    /// No list at all delivers more.
    double ofAny();

private:
    /// One village's part in making one good.
    struct Source {
        /// The buildings that one unit delivered takes.
        double load = unbounded;
        /// The most that its buildings could make, in units delivered.
        double supply = 0;
    };

    /// A good that every delivery takes.
    struct Need {
        village::GoodIndex good = 0;
        bool isFood = false;
        bool feedsBoost = false;
        double boostFactor = 1;
        /// The goods that it takes to get one unit delivered from boosts alone.
        std::vector<village::Ingredient> boostGoods;

        // In the list at hand.
        /// The quickest first.
        std::vector<Source> sources;
        /// The buildings that make those goods.
        double boostLoad = 0;
    };

    void addBoost(Need& need, std::vector<bool>& feedsBoost) const;
    void addPlace(const Place& place);
    void addBestPlace();
    bool mayReach(const PlaceList& list, double delivered) const;
    double topRate(const PlaceList& list, village::GoodIndex good) const;
    void prepare(const PlaceList& list);
    bool fits(double delivered, std::size_t villages);
    double foodBuildings(std::size_t villages) const;
    double rounded(double buildings) const;

    const Problem& problem_;
    bool divisible_;
    std::vector<Need> needs_;
    // By place, and last for one that has the best of them all.
    /// Then by need.
    std::vector<std::vector<Source>> sources_;
    /// Then by good: the most that one building makes in an hour.
    std::vector<std::vector<double>> rates_;
    double leastFoodBuildings_ = 0;

    // In the list at hand.
    /// The rate of each food, highest first.
    std::vector<village::Ingredient> foods_;
    /// By good: the part of a building that rounding up leaves idle.
    std::vector<double> idle_;
};

} // namespace lw::planner
