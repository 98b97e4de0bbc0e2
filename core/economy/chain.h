#pragma once

#include "core/economy/production.h"

namespace lw::economy {

/// One good in a chain, and the buildings that make enough of it.
struct ChainStage {
    village::GoodIndex good = 0;
    /// Null if no building makes the good.
    const village::Building* building = nullptr;
    double perHour = 0;
    /// How many of the building that takes; nothing if the good must be brought in.
    std::optional<double> count;
    /// Why it must be brought in.
    std::string refusal;
    /// Steps from the chain's product.
    int depth = 0;
    /// No stage needs more buildings, so this one limits a village that has one of each.
    bool isBottleneck = false;
};

struct ChainLink {
    /// Positions in the chain's stages.
    std::size_t supplier = 0;
    std::size_t consumer = 0;
    double perHour = 0;
    /// The supplier itself depends on the consumer, so this flow is counted as brought in.
    bool closesCycle = false;
};

/// All that keeps one building busy. It points into the rules that it was made from.
struct Chain {
    /// The product first, and every consumer before its suppliers.
    std::vector<ChainStage> stages;
    std::vector<ChainLink> links;
    double buildings = 0;
    /// The product an hour, less any that the chain uses itself, for each building in the chain.
    double netPerBuilding = 0;
};

/// Boosts are supplied only if the conditions say so. A null biome is neutral ground.
Chain chainOf(const village::Rules& rules, const village::Building& building, const village::Biome* biome,
              const Conditions& conditions = {});

/// Loops of goods, each made from the next and the last from the first. Every good that is in a loop is in
/// at least one of them.
std::vector<std::vector<village::GoodIndex>> recipeCycles(const village::Rules& rules);

/// Whether the building takes the good as an input or as its boost.
bool consumes(const village::Building& building, village::GoodIndex good);

} // namespace lw::economy
