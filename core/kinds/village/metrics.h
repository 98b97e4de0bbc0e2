#pragma once

#include "core/kinds/village/rules.h"
#include "core/kinds/village/stages.h"
#include "core/map/map_kind.h"

namespace lw::village {

std::vector<MetricInfo> metricInfos(const Rules& rules);

/// Generates and measures villages. `rules` and `stages` must outlive it.
std::unique_ptr<Meter> makeMeter(const Rules& rules, const Stages& stages,
                                 std::span<const MetricIndex> metrics, Stage last);

std::vector<double> measureMap(const Rules& rules, const Map& map);

} // namespace lw::village
