#pragma once

#include "core/economy/production.h"

#include <stop_token>

namespace lw::economy {

/// The output of a building on each map's best site, over many maps of one biome.
struct Achievable {
    int maps = 0;
    int mapsWithSite = 0;
    /// Nearest-rank percentiles among the maps that have a site.
    double p5 = 0;
    double median = 0;
    double p95 = 0;
};

constexpr int defaultAchievableSeeds = 1000;

/// For each biome, over seeds 1 to `seeds`, with the stockpile at the centre. Empty if stopped.
std::vector<Achievable> achievableOutputs(const village::Rules& rules, const village::Building& building,
                                          const Conditions& conditions, int seeds,
                                          const std::stop_token& stop = {});

} // namespace lw::economy
