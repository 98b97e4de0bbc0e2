#include "core/planner/planner.h"
#include "tests/bench/ratios.h"

#include <benchmark/benchmark.h>

namespace lw::bench {
namespace {

/// An iteration is all that the plan command does: measuring the biomes' maps, and proving a plan best.
void planAtRankTen(benchmark::State& state) {
    const Project& project = Project::defaults();
    while (state.KeepRunning()) {
        if (planner::Planner(project).plan(planner::defaultRequest(project, 10))->ending !=
            planner::Ending::Proven) {
            state.SkipWithError("the plan wasn't proven best");
        }
    }
}

} // namespace

void registerPlannerBenchmarks() {
    benchmark::RegisterBenchmark("plan_rank_10", planAtRankTen)->Unit(benchmark::kMillisecond);
    addRatio({"The default plan at rank 10, in seconds", "plan_rank_10:real", "", Ratio::Bound::AtMost, 1});
}

} // namespace lw::bench
