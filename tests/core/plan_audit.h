#pragma once

#include "core/planner/planner.h"

#include <QString>

namespace lw::test {

/// Works out every village's goods from the plan's buildings and shipments, with rates taken straight from
/// the project, and lists all that doesn't add up or breaks a rule. Empty if the plan is sound.
QString faultsOf(const planner::Planner& planner, const planner::Plan& plan);

/// The cycles that one building does in an hour at haul 2.
double cyclesAnHour(const village::Rules& rules, std::size_t building, std::size_t biome);

} // namespace lw::test
