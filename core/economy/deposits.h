#pragma once

#include "core/economy/site_rates.h"

namespace lw::economy {

/// Without the sites that cover a terrain which another building must stand on, and this one needn't.
FreeSites sparingDeposits(const village::Rules& rules, const village::Building& building, const Map& map,
                          FreeSites free);

} // namespace lw::economy
