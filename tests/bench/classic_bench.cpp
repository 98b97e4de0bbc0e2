#include "core/project/project.h"
#include "core/survey/survey.h"
#include "tests/bench/ratios.h"

#include <benchmark/benchmark.h>

namespace lw::bench {
namespace {

/// An iteration is one world, through the same call as the survey command.
void surveyWorlds(benchmark::State& state) {
    const auto kind = Project::defaults().kind("classic").value();
    std::vector<MetricIndex> metrics(kind->metrics().size());
    for (std::size_t i = 0; i < metrics.size(); ++i) {
        metrics[i] = MetricIndex{i};
    }
    const auto generator = kind->generator(0);
    Survey survey(metrics);
    while (state.KeepRunningBatch(state.max_iterations)) {
        survey.add(*generator, {1, static_cast<Seed>(state.max_iterations)}, {1});
    }
    benchmark::DoNotOptimize(survey);
}

} // namespace

void registerClassicBenchmarks() {
    benchmark::RegisterBenchmark("classic_world", surveyWorlds)->Unit(benchmark::kMicrosecond);
    addRatio({"Classic world with all its metrics / B", "classic_world:cpu", "baseline:cpu",
              Ratio::Bound::AtMost, 10});
}

} // namespace lw::bench
