#pragma once

#include "core/kinds/village/steps/step_runner.h"

namespace lw::village {

/// Generates and measures villages. The runner must outlive it.
std::unique_ptr<Meter> makeMeter(const StepRunner& runner, std::span<const MetricIndex> metrics,
                                 StageIndex upTo);

std::vector<double> measureMap(const Rules& rules, const Map& map);

} // namespace lw::village
