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
    /// What is wanted besides, but comes as a by-product of earlier stages.
    double fromByProducts = 0;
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
    double workers = 0;
    /// The by-products that the chain has no use for.
    std::vector<Flow> spare;
};

/// Boosts are supplied only if the conditions say so, and upkeep always. A null biome is neutral ground. The
/// chain is for one of the building's outputs, by default its product; it is empty if there are none.
Chain chainOf(const village::Rules& rules, const village::Building& building, const village::Biome* biome,
              const Conditions& conditions = {}, std::optional<village::GoodIndex> output = std::nullopt);

/// Loops of goods, each made from the next and the last from the first. Every good that is in a loop is in
/// at least one of them.
std::vector<std::vector<village::GoodIndex>> recipeCycles(const village::Rules& rules);

/// Whether the building takes the good as an input or as its boost.
bool consumes(const village::Building& building, village::GoodIndex good);

} // namespace lw::economy
