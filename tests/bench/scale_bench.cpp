#include "tests/bench/measured_program.h"
#include "tests/bench/ratios.h"
#include "tests/support/large_projects.h"

#include <QTemporaryFile>
#include <nlohmann/json.hpp>

namespace lw::bench {
namespace {

struct ScaleSize {
    std::string id;
    std::string label;
    Project (*project)();
};

/// An iteration is one run of the real program on the project's file.
void commandOnProject(benchmark::State& state, const ScaleSize& size, const QStringList& command) {
    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray::fromStdString(size.project().text())) < 0 || !file.flush()) {
        state.SkipWithError("The project wasn't written.");
    }
    for ([[maybe_unused]] const auto iteration : state) {
        const QByteArray output = measureProgram(state, command + QStringList{"--project", file.fileName()});
        if (output.isEmpty()) {
            state.SkipWithError("The program failed.");
        } else if (command.front() == "plan") {
            state.counters["gap_percent"] = 100 * Json::parse(output.toStdString())["gap"].get<double>();
        }
    }
}

/// Gives the benchmark's name.
std::string addScaleCommand(const std::string& id, const ScaleSize& size, const QStringList& command) {
    std::string name = "scale/" + id + '/' + size.id;
    benchmark::RegisterBenchmark(name.c_str(), commandOnProject, size, command)
        ->Iterations(1)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
    return name;
}

} // namespace

void registerScaleBenchmarks() {
    using enum Ratio::Bound;
    const ScaleSize usual{"default", "the default", [] { return Project::defaults(); }};
    const ScaleSize threeTimes{"three_times", "20 biomes and 64 goods", test::threeTimesProject};
    const ScaleSize tenTimes{"ten_times", "64 biomes and 210 goods", test::tenTimesProject};
    const std::pair<std::string, QStringList> commands[] = {
        {"check", {"check"}}, {"plan", {"plan", "--rank", "10", "--format", "json"}}, {"report", {"report"}}};
    for (const auto& [id, command] : commands) {
        const std::string base = addScaleCommand(id, usual, command);
        for (const auto& [size, target] : {std::pair(threeTimes, 8.0), {tenTimes, 30.0}}) {
            const std::string name = addScaleCommand(id, size, command);
            addRatio({id + ", " + size.label + " / " + usual.label, name + ":seconds", base + ":seconds",
                      AtMost, target});
            if (id == "plan") {
                addRatio({"plan, " + size.label + ", gap in percent", name + ":gap_percent", "", AtMost, 2});
            }
        }
    }
    addRatio({"check --no-study, " + tenTimes.label + " / check",
              addScaleCommand("check_no_study", tenTimes, {"check", "--no-study"}) + ":seconds",
              "scale/check/default:seconds", AtMost, 2});
}

} // namespace lw::bench
