#pragma once

#include "core/kinds/hex/world.h"

// Tiles by a score. Each rank holds its tile too, so no two are equal and every library picks the same.
namespace lw::hexworld {

constexpr int tileBits = 20;

constexpr std::int64_t rankOf(int score, int tile) {
    return score * (std::int64_t{1} << tileBits) + tile;
}

constexpr int tileOfRank(std::int64_t rank) {
    return static_cast<int>(rank & ((std::int64_t{1} << tileBits) - 1));
}

/// Leaves in `world.ranks`, in no order, the `count` of `tiles` with the highest `scoreOf(int)`. A tile
/// without a score is never among them.
template <class ScoreOf>
void rankBest(World& world, std::span<const int> tiles, int count, ScoreOf scoreOf) {
    std::vector<std::int64_t>& ranks = world.ranks;
    ranks.clear();
    for (const int tile : tiles) {
        if (const std::optional<int> score = scoreOf(tile)) {
            ranks.push_back(rankOf(*score, tile));
        }
    }
    if (count < std::ssize(ranks)) {
        std::ranges::nth_element(ranks, ranks.begin() + std::max(count, 0), std::greater());
        ranks.resize(std::max(count, 0));
    }
}

} // namespace lw::hexworld
