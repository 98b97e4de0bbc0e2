#include "core/io/generator/game_program.h"
#include "core/survey/survey.h"
#include "tests/bench/ratios.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace lw::bench {
namespace {

/// A script for sed that answers with one of ten villages, by the seed's last digit.
std::string replayScript() {
    const auto generator = Project::defaults().kind("village").value()->generator(0);
    std::string script;
    for (Seed digit = 0; digit < 10; ++digit) {
        const Map map = generator->generate(digit, StageIndex::Last);
        Json reply;
        forEachTile(map.size, [&](Tile tile) {
            reply["tiles"][tile.y].push_back(map.terrain().classes[map.terrainAt(tile)].id);
        });
        script += fmt::format("/{}\", \"village_id/c\\\n{}\n", digit, reply.dump());
    }
    return script;
}

/// The processor time is ours alone: asking, reading and the seven tile counts. The real time includes sed's.
void surveyGameMaps(benchmark::State& state) {
    const QTemporaryDir folder;
    std::ofstream(folder.filePath("replay.sed").toStdString()) << replayScript();
    const village::Terrains& terrains = Project::defaults().village().terrains;
    const Project project = Project::defaults().withGame(
        io::GameProgram::make({"sed -u -f replay.sed"}, folder.path().toStdString(), Project::defaults())
            .value());
    const auto kind = project.kind("village").value();
    std::vector<MetricIndex> counts = allMetrics(*kind);
    counts.resize(terrains.size());
    const auto generator = kind->generator(0);
    generator->generate(0, StageIndex::Last);
    Survey survey(counts);
    while (state.KeepRunningBatch(state.max_iterations)) {
        survey.add(*generator, {1, static_cast<Seed>(state.max_iterations)}, {1});
    }
    benchmark::DoNotOptimize(survey);
}

} // namespace

void registerGameBenchmarks() {
    benchmark::RegisterBenchmark("game_generator", surveyGameMaps)->Unit(benchmark::kMicrosecond);
    addRatio({"Our time for a map of the game's generator / B", "game_generator:cpu", "baseline:cpu",
              Ratio::Bound::AtMost, 3});
}

} // namespace lw::bench
