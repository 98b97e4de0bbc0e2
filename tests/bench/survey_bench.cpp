#include "core/base/ids.h"
#include "core/project/project.h"
#include "core/survey/condition.h"
#include "core/survey/survey.h"
#include "tests/bench/measured_program.h"
#include "tests/bench/ratios.h"

#include <benchmark/benchmark.h>

#define STB_PERLIN_IMPLEMENTATION
#include "core/project/templates.h"

#include <stb/stb_perlin.h>

namespace lw::bench {
namespace {

constexpr const char* tileCountIds = "grass,meadow,trees,water,stone,iron,pitch";
constexpr const char* terrainMetricIds =
    "grass,meadow,trees,water,stone,iron,pitch,distance.meadow,distance.trees,distance.water,distance.stone,"
    "distance.iron,distance.pitch,clipped.stone,clipped.iron,clipped.pitch,reachable,cut_off";

void perlinBaseline(benchmark::State& state) {
    constexpr int side = 48;
    std::array<std::array<float, side * side>, 2> fields{};
    int seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (auto& field : fields) {
            ++seed;
            forEachTile(GridSize{side, side}, [&](Tile tile) {
                field[tile.y * side + tile.x] = stb_perlin_noise3_seed(
                    static_cast<float>(tile.x) / 8, static_cast<float>(tile.y) / 8, 0, 0, 0, 0, seed);
            });
        }
        benchmark::DoNotOptimize(fields);
    }
}

/// An iteration is one map, through the same call as the survey command.
void surveyMaps(benchmark::State& state, const Project& project, std::size_t biome,
                const std::string& metricIds, int threads) {
    const auto kind = project.kind("village").value();
    std::vector<MetricIndex> metrics;
    for (const std::string& id : split(metricIds, ',')) {
        metrics.push_back(findMetric(kind->metrics(), id).value());
    }
    const auto generator = kind->generator(biome);
    Survey survey(metrics);
    while (state.KeepRunningBatch(state.max_iterations)) {
        survey.add(*generator, {1, static_cast<Seed>(state.max_iterations)}, {threads});
    }
    benchmark::DoNotOptimize(survey);
}

void surveyProgram(benchmark::State& state, const char* seeds, int threads) {
    for ([[maybe_unused]] const auto iteration : state) {
        const QByteArray output =
            measureProgram(state, {"survey", "village", "--seeds", seeds, "--metrics", tileCountIds,
                                   "--threads", QString::number(threads), "--format", "json"});
        static std::map<std::string, QByteArray> outputs;
        if (output.isEmpty() || outputs.try_emplace(seeds, output).first->second != output) {
            state.SkipWithError("The program failed, or the thread count changed its output.");
        }
    }
}

} // namespace

void registerSurveyBenchmarks() {
    using enum Ratio::Bound;
    benchmark::RegisterBenchmark("baseline", perlinBaseline)->Unit(benchmark::kMicrosecond);
    const std::vector<Variant> biomes = Project::defaults().kind("village").value()->variants();
    const std::string everyMetric = join(idsOf(Project::defaults().kind("village").value()->metrics()), ",");
    const std::tuple<const char*, const char*, std::string, double> rows[] = {
        {"tile_counts/", "7 tile counts", tileCountIds, 30},
        {"terrain_metrics/", "18 terrain metrics", terrainMetricIds, 5},
        // The default rule that takes most counting.
        {"one_sites_metric/", "one sites metric", "sites.hunters_lodge", 5},
        {"every_metric/", "every metric", everyMetric, 6}};
    for (const auto& [prefix, label, metricIds, target] : rows) {
        for (std::size_t biome = 0; biome < biomes.size(); ++biome) {
            const std::string name = prefix + biomes[biome].id;
            benchmark::RegisterBenchmark(name.c_str(), surveyMaps, Project::defaults(), biome, metricIds, 1)
                ->Unit(benchmark::kMicrosecond);
            addRatio({std::string("B / village with ") + label + ", " + biomes[biome].shortName,
                      "baseline:cpu", name + ":cpu", AtLeast, target});
        }
    }
    const village::Rules& frontier = frontierProject().village();
    for (std::size_t biome = 0; biome < frontier.biomes.size(); ++biome) {
        const std::string name = "frontier/" + frontier.biomes[biome].id;
        benchmark::RegisterBenchmark(name.c_str(), surveyMaps, frontierProject(), biome,
                                     join(idsOf(frontier.terrains.classes), ","), 1)
            ->Unit(benchmark::kMicrosecond);
        addRatio({"B / Frontier village with its tile counts, " + frontier.biomes[biome].shortName,
                  "baseline:cpu", name + ":cpu", AtLeast, 4});
    }
    const auto addProgram = [](const char* name, const char* seeds, int threads) {
        benchmark::RegisterBenchmark(name, surveyProgram, seeds, threads)
            ->Iterations(1)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    };
    addProgram("program/1M/one_thread", "1..1000000", 1);
    addProgram("program/1M/two_threads", "1..1000000", 2);
    addProgram("program/10M/two_threads", "1..10000000", 2);
    addRatio({"Two threads / one, maps a second", "program/1M/one_thread:real", "program/1M/two_threads:real",
              AtLeast, 1.7});
    addRatio({"10 million seeds / 1 million, memory", "program/10M/two_threads:megabytes",
              "program/1M/two_threads:megabytes", AtMost, 1.1});
    addRatio({"10 million seeds, memory in MB", "program/10M/two_threads:megabytes", "", AtMost, 100});
    addRatio({"10 million seeds / 1 million, processor time", "program/10M/two_threads:seconds",
              "program/1M/two_threads:seconds", AtMost, 11});
}

} // namespace lw::bench
