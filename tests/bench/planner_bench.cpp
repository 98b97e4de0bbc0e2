#include "core/planner/planner.h"
#include "tests/bench/ratios.h"
#include "tests/support/large_projects.h"

#include <benchmark/benchmark.h>

#include <thread>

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

/// The longest wait among stops that fall into different stages of planning for 64 biomes.
void stopPlans(benchmark::State& state) {
    const Project project = test::tenTimesProject();
    const planner::Planner planner(project);
    std::chrono::duration<double> longest{};
    const auto stopAfter = [&](int milliseconds, const auto& work) {
        std::jthread thread(work);
        std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
        const auto asked = std::chrono::steady_clock::now();
        thread.request_stop();
        thread.join();
        longest = std::max<std::chrono::duration<double>>(longest, std::chrono::steady_clock::now() - asked);
    };
    while (state.KeepRunning()) {
        stopAfter(50, [&](const std::stop_token& stop) {
            benchmark::DoNotOptimize(
                planner::Planner(project, stop).plan(planner::defaultRequest(project, 10)));
        });
        for (const auto& [rank, milliseconds] : {std::pair{10, 100}, {10, 3000}, {28, 300}}) {
            const planner::Request request = planner::defaultRequest(project, rank);
            stopAfter(milliseconds, [&](const std::stop_token& stop) {
                benchmark::DoNotOptimize(planner.plan(request, {.steps = 1'000'000, .stop = stop}));
            });
        }
    }
    state.counters["seconds"] = longest.count();
}

} // namespace

void registerPlannerBenchmarks() {
    benchmark::RegisterBenchmark("plan_rank_10", planAtRankTen)->Unit(benchmark::kMillisecond);
    addRatio({"The default plan at rank 10, in seconds", "plan_rank_10:real", "", Ratio::Bound::AtMost, 1});
    benchmark::RegisterBenchmark("plan_stopped", stopPlans)->Iterations(1);
    addRatio({"Seconds until a stopped plan ends", "plan_stopped:seconds", "", Ratio::Bound::AtMost, 1});
}

} // namespace lw::bench
