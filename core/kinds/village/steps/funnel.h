#pragma once

#include "core/kinds/village/steps/step_runner.h"

// Where a step may paint, and which clause rules out the rest. `step` is a position in the rules' steps.
namespace lw::village {

/// On the map as it stands when the step runs. For clumps with a rule, the tiles left are their centres.
Eligibility stepEligibility(const StepRunner& runner, Seed seed, std::size_t step,
                            StageIndex upTo = StageIndex::Last);

/// Why that tile isn't among them, as a clause such as "needs no water under it; here there is 1".
std::optional<std::string> stepRefusal(const StepRunner& runner, Seed seed, std::size_t step, Tile tile,
                                       StageIndex upTo = StageIndex::Last);

/// The draft's terrain as a map, with nothing else but the clearing.
Map terrainMap(const Rules& rules, const Draft& draft);

} // namespace lw::village
