#pragma once

#include "core/balance/findings.h"
#include "core/planner/plan.h"

#include <stop_token>

// Strength: what one village of a biome adds to the best realm that has none there, against the mean.
namespace lw::planner {

constexpr const char* strengthRule = "strength";
/// A biome this far from the mean is a finding.
constexpr double outlyingStrength = 0.15;

struct BiomeStrength {
    /// 1 is the mean. No value if no basket can be delivered.
    double strength = 0;
    /// By basket, over the ranks; no value for one that can't be delivered.
    std::vector<double> byBasket;
    /// By good: the part of the strength that its makers earn. They add up to the strength.
    std::vector<double> byGood;

    /// Those that earn anything, the most first.
    std::vector<village::GoodIndex> mainGoods() const;
};

struct StrengthWorking;

struct Strengths {
    /// In the order of the project's.
    std::vector<BiomeStrength> biomes;
    std::vector<int> ranks;
    /// How many of the baskets can be delivered.
    int baskets = 0;
    std::vector<AssumedGroup> assumed;
    /// The solved programs, from which a like project's strengths can be estimated.
    std::shared_ptr<const StrengthWorking> working;

    /// "3 baskets at ranks 4 and 7".
    std::string casesText() const;
};

/// Null if stopped. The last few results are remembered, so asking again is free.
std::shared_ptr<const Strengths> strengthsOf(const Project& project, const economy::Modifiers& modifiers = {},
                                             const std::stop_token& stop = {});

/// By biome, for a project that differs a little from the one that `near` is about. It is right to the first
/// order, and solves nothing unless the programs have changed their shape. Empty if stopped.
std::vector<double> estimateStrengths(const Strengths& near, const Project& project,
                                      const economy::Modifiers& modifiers, const std::stop_token& stop = {});

/// What is still assumed among the values that strengths and prices depend on.
std::vector<AssumedGroup> assumedInEconomy(const Project& project);

/// "22% above the mean".
std::string strengthInWords(double strength);

/// The outliers, as notes: it takes a guard to make a check fail for them. Empty if stopped.
std::vector<Finding> strengthFindings(const Project& project, const std::stop_token& stop = {});

} // namespace lw::planner
