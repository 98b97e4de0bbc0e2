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
};

/// The goods that the map's buildings make or want, in the rules' order. Nothing is brought in: a good that
/// runs short is shared evenly, and its users slow down or lose that share of their boost. Buildings that
/// break a rule stand idle.
std::vector<LedgerLine> ledgerOf(const village::Rules& rules, const Map& map, const Modifiers& modifiers);

} // namespace lw::economy
