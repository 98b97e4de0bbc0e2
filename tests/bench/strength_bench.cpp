#include "core/planner/tuning/tune.h"
#include "core/planner/worth/figures.h"
#include "core/planner/worth/strength.h"
#include "tests/bench/ratios.h"

#include <benchmark/benchmark.h>

namespace lw::bench {
namespace {

/// Each edit has a value of its own, so that nothing is remembered. An edit to terrain measures a biome's
/// maps again.
void strengthAfterEdit(benchmark::State& state) {
    planner::strengthsOf(Project::defaults());
    static int edits = 0;
    while (state.KeepRunning()) {
        const Edit edit =
            Edit::setNumber(JsonPath("village.biomes.fenland.terrain.meadow"), 0.12 + 1e-5 * ++edits);
        benchmark::DoNotOptimize(planner::strengthsOf(*Project::defaults().with({edit})));
    }
}

void evenStrength(benchmark::State& state) {
    planner::offerFigures();
    while (state.KeepRunning()) {
        const auto proposal = planner::tune(Project::defaults(), {planner::evenGoal(0.05)}, {1});
        if (!proposal->reached) {
            state.SkipWithError("strength wasn't evened");
        }
        state.counters["changes"] = static_cast<double>(proposal->changes.size());
    }
}

} // namespace

void registerStrengthBenchmarks() {
    benchmark::RegisterBenchmark("strength_after_edit", strengthAfterEdit)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("strength_evened", evenStrength)->Unit(benchmark::kSecond)->Iterations(1);
    addRatio(
        {"Strength after an edit, in seconds", "strength_after_edit:cpu", "", Ratio::Bound::AtMost, 0.5});
    addRatio({"Evening strength to 5% on one thread, in seconds", "strength_evened:cpu", "",
              Ratio::Bound::AtMost, 30});
    addRatio({"The cells that it changes", "strength_evened:changes", "", Ratio::Bound::AtMost, 20});
}

} // namespace lw::bench
