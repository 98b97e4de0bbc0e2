#pragma once

#include "core/map/map_kind.h"
#include "core/realm/sites.h"

namespace lw::realm {

std::vector<MetricInfo> siteMetrics(const Settler& settler);

/// One value for each of those. On a world without sites, shares have none.
std::vector<double> measureSites(const Settler& settler, const Map& world);

/// The number of sites of each biome.
Comparison siteComparison(const Settler& settler, const Map& world);

} // namespace lw::realm
