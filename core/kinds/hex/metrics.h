#pragma once

#include "core/kinds/hex/world_maker.h"

namespace lw::hexworld {

std::vector<MetricInfo> metricInfos(const Rules& rules);

/// Whether it is one of those that the first release lacks.
bool isNewMetric(const Rules& rules, std::string_view id);

/// Every metric, in the order of metricInfos.
void measureWorld(const World& world, std::vector<double>& values);

/// The meter must not outlive the maker.
std::unique_ptr<Meter> makeMeter(const WorldMaker& maker, std::span<const MetricIndex> metrics, Stage last);

} // namespace lw::hexworld
