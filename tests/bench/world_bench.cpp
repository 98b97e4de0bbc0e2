#include "core/project/project.h"
#include "core/survey/scan.h"
#include "core/survey/survey.h"
#include "tests/bench/ratios.h"

#include <benchmark/benchmark.h>

namespace lw::bench {
namespace {

/// An iteration is one world, through the same call as the survey command.
void surveyWorlds(benchmark::State& state, const char* kindId, const Project& project) {
    const auto kind = project.kind(kindId).value();
    const auto generator = kind->generator(0);
    Survey survey(allMetrics(*kind));
    while (state.KeepRunningBatch(state.max_iterations)) {
        survey.add(*generator, {1, static_cast<Seed>(state.max_iterations)}, {1});
    }
    benchmark::DoNotOptimize(survey);
}

} // namespace

void registerWorldBenchmarks() {
    const auto add = [](const char* name, const char* kindId, const Project& project) {
        benchmark::RegisterBenchmark(name, surveyWorlds, kindId, project)->Unit(benchmark::kMicrosecond);
    };
    const JsonPath hex("hex.generator");
    add("classic_world", "classic", Project::defaults());
    add("hex_world", "hex", Project::defaults());
    add("hex_world_tenfold", "hex",
        Project::defaults()
            .with({Edit::setNumber(hex / "width", 254), Edit::setNumber(hex / "height", 164)})
            .value());
    for (const std::string type : {"continents", "pangaea", "archipelago", "mirrored"}) {
        const std::string name = "hex_world_" + type;
        add(name.c_str(), "hex", Project::defaults().with({Edit::setText(hex / "type", type)}).value());
        addRatio({"Hex world of the type " + type + " / plates", name + ":cpu", "hex_world:cpu",
                  Ratio::Bound::AtMost, 1});
    }
    addRatio({"Classic world with all its metrics / B", "classic_world:cpu", "baseline:cpu",
              Ratio::Bound::AtMost, 5});
    addRatio({"Standard hex world with all its metrics / B", "hex_world:cpu", "baseline:cpu",
              Ratio::Bound::AtMost, 20});
    addRatio({"Hex world of ten times the area / Standard", "hex_world_tenfold:cpu", "hex_world:cpu",
              Ratio::Bound::AtMost, 12});
}

} // namespace lw::bench
