#pragma once

#include "core/kinds/classic/yields.h"

namespace lw::classic {

/// The starts' scores and yields, the terrains' yields, and each terrain against its special.
std::vector<Comparison> worldComparisons(const Harvest& harvest, const World& world);

} // namespace lw::classic
