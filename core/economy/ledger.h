#pragma once

#include "core/economy/production.h"

namespace lw::economy {

/// One good's flows in a village, an hour.
struct LedgerLine {
    village::GoodIndex good = 0;
    double made = 0;
    double used = 0;
    /// How much more it would take to keep every building that wants it at full work.
    double shortfall = 0;
    /// Whether only boosts want it, so that a shortfall stops nothing.
    bool optional = true;
    bool assumed = false;
    /// The part of what is used that is upkeep.
    double upkeep = 0;
    /// Whether it is only upkeep that no building makes, and so never short.
    bool fromOutside = false;
};

/// The goods that the map's buildings make or want, in the rules' order. Only bills are brought in: a good
/// that runs short is shared evenly, and its users slow down or lose that share of their boost. Buildings
/// that break a rule stand idle.
std::vector<LedgerLine> ledgerOf(const village::Rules& rules, const Map& map, const Modifiers& modifiers);

/// The workers that the map's buildings need, but for those that stand idle.
int workersOn(const village::Rules& rules, const Map& map);

} // namespace lw::economy
