#pragma once

#include "core/map/map_kind.h"
#include "core/realm/settlements.h"

namespace lw::realm {

std::vector<MetricInfo> settlementMetrics(const Settler& settler);

/// One value for each of those. On a world without sites, shares have none.
std::vector<double> measureSettlements(const Settler& settler, const Map& world);

/// The number of sites of each biome.
Comparison settlementComparison(const Settler& settler, const Map& world);

} // namespace lw::realm
