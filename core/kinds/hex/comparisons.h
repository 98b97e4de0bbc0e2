#pragma once

#include "core/kinds/hex/world.h"
#include "core/map/analysis.h"

namespace lw::hexworld {

/// How fair the starts are. A map from a file is never normalised, so it has no before and after.
std::vector<Comparison> fairnessComparisons(const World& world, bool fromFile);

} // namespace lw::hexworld
