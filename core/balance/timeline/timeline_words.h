#pragma once

#include "core/balance/timeline/simulation.h"

namespace lw::timeline {

/// "45 s", "2 min 30 s", "12 min", "3 h 05 min", "412 h".
std::string durationText(double hours);

/// "no free site on this map".
std::string lackText(Lack lack);

struct Stall {
    /// The good's id, or "site", "workers", "buildings" or "time".
    std::string lacking;
    /// A sentence.
    std::string cause;
};

/// Why a timeline doesn't reach its target.
Stall stallOf(const village::Rules& rules, const village::Biome& biome, const Timeline& timeline,
              const StockTarget& target);

} // namespace lw::timeline
