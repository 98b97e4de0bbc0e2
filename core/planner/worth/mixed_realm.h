#pragma once

#include "core/planner/model.h"
#include "core/planner/worth/grounds.h"

namespace lw::planner {

/// With more biomes than this, a program that holds them all is too slow.
constexpr std::size_t mostMixedBiomes = 12;

/// What all that is worked out from a project's economy depends on. Edits leave other sections shared.
struct EconomyKey {
    EconomyKey(const Project& project, economy::Modifiers given);

    std::shared_ptr<const Json> villageSection;
    std::shared_ptr<const Json> realmSection;
    std::shared_ptr<const village::GameGenerator> game;
    economy::Modifiers modifiers;

    bool operator==(const EconomyKey&) const = default;
};

/// The project's own terms, with one place for each biome, whose buildings stand on their real sites.
Problem sitedProblem(const Project& project, const Grounds& grounds, const economy::Modifiers& modifiers);

/// A place that runs each building as the one of these places does that is best at it.
Place bestOfPlaces(std::span<const Place> places, std::optional<std::size_t> except = {});

/// A program's factors, row by row from 1.
using Factors = std::vector<std::vector<Term>>;

struct MixSolution {
    /// In the program's own units; 0 if the realm can't even be fed.
    double delivered = 0;
    /// By column and by row, from 1. Empty if there is no solution.
    std::vector<double> values;
    std::vector<double> prices;

    double operator[](Column column) const { return values[static_cast<std::size_t>(column)]; }
    double operator[](Row row) const { return prices[static_cast<std::size_t>(row)]; }
};

/// The planner's pooled model, for a realm that holds the problem's places in any proportions and has no
/// capital: every village sends its part of the baskets away. Its result is continuous in every rate.
class MixedRealm {
public:
    explicit MixedRealm(Problem problem);

    /// With the best mix of all places.
    MixSolution solve(const std::stop_token& stop);
    /// With just this share of its villages in the place, and the best mix of the others.
    MixSolution solveWith(std::size_t place, double share, const std::stop_token& stop);

    const Factors& factors() const { return factors_; }
    const Holding& holdingOf(std::size_t place) const { return model_.holdings()[place + 1]; }
    /// What one more of the good, delivered, would add. 0 for one that the basket doesn't want.
    double priceOf(const MixSolution& solution, village::GoodIndex good) const;
    /// By building: what all of them in the place make, less what they use, at the solution's prices.
    std::vector<double> valueAdded(const MixSolution& solution, std::size_t place) const;
    /// What the room and the workers for one such building would earn otherwise, at the same prices.
    double rentOf(const MixSolution& solution, std::size_t place, Column count) const;

private:
    void freeAllPlaces();
    MixSolution solution(const std::stop_token& stop);

    Problem problem_;
    Model model_;
    Factors factors_;
};

} // namespace lw::planner
