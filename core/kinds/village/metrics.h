#pragma once

#include "core/kinds/village/rules.h"

namespace lw::village {

enum class Measure {
    Tiles,
    Distance,
    Clipped,
    Covered,
    Reachable,
    OpenCutOff,
    Walk,
    CutOff,
    Sites,
    Capacity
};

struct Metric {
    Measure measure;
    /// For the measures that are of one terrain.
    std::optional<Terrain> terrain;
    std::size_t building = 0;
};

/// Those of the first release come first, in their old order.
std::vector<Metric> metricsOf(const Rules& rules);
/// How many those are.
std::size_t firstReleaseMetricCount(const Rules& rules);

/// In the order of metricsOf().
std::vector<MetricInfo> metricInfos(const Rules& rules);

} // namespace lw::village
