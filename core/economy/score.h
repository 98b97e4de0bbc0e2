#pragma once

#include "core/economy/production.h"

// Goods and biomes compared, whichever buildings do the work. A null biome is neutral ground.
namespace lw::economy {

struct BestOutput {
    const village::Building* building = nullptr;
    double perHour = 0;
};

/// The building that makes most of the good there, as product or by-product; nothing if none can stand.
std::optional<BestOutput> bestOutput(const village::Rules& rules, village::GoodIndex good,
                                     const village::Biome* biome, const Conditions& conditions = {});

/// The building that stands for the good there: the best, or the first if none can stand. Null if none makes
/// it.
const village::Building* makerIn(const village::Rules& rules, village::GoodIndex good,
                                 const village::Biome* biome, const Conditions& conditions = {});

/// Among the biomes where the good can be made.
std::optional<RateExtremes> goodExtremes(const village::Rules& rules, village::GoodIndex good,
                                         const Conditions& conditions = {});

/// The worth made in an hour by one building for each good.
double scoreOf(const village::Rules& rules, const village::Biome* biome, const Conditions& conditions = {});

} // namespace lw::economy
