#pragma once

#include "core/balance/timeline/simulation.h"

#include <stop_token>

namespace lw::timeline {

/// A good order, not proven best, and the same one every time. If none reaches the target, it is one that
/// shows what is lacking.
BuildOrder findOrder(VillageGround& ground, std::span<const double> stock, const StockTarget& target,
                     const std::stop_token& stop = {});

} // namespace lw::timeline
