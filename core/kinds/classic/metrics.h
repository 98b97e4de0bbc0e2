#pragma once

#include "core/kinds/classic/world_maker.h"

namespace lw::classic {

std::vector<MetricInfo> metricInfos(const Rules& rules);

/// Every metric, in order.
std::vector<double> measureWorld(const Rules& rules, const World& world);

std::unique_ptr<Meter> makeMeter(const WorldMaker& maker, std::span<const MetricIndex> metrics, Stage last);

} // namespace lw::classic
