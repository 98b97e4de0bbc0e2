#pragma once

#include "core/map/map_kind.h"
#include "core/village/stages.h"

namespace lw::village {

std::vector<MetricInfo> metricInfos();

/// Generates and measures villages. `stages` must outlive it.
std::unique_ptr<Meter> makeMeter(const Stages& stages, std::span<const MetricIndex> metrics, Stage last);

} // namespace lw::village
