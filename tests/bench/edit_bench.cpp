#include "app/ui/table/sheet_view.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/ratios.h"
#include "tests/support/large_projects.h"

#include <QEventLoop>
#include <QTimer>
#include <benchmark/benchmark.h>
#include <malloc.h>
#include <nlohmann/json.hpp>

#include <ctime>

namespace lw::bench {
namespace {

double windowThreadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// Long enough for the charts and the findings to follow an edit.
void waitForFollowers() {
    QEventLoop loop;
    QTimer::singleShot(350, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Counts the window's own thread: until the cell is repainted, and until all has followed.
void editCell(benchmark::State& state, const Project& project) {
    BenchWindow editor(project);
    editor.workspace.requestView("balance");
    waitForFollowers();
    QAbstractItemModel& model = *editor.shown<app::SheetView>().model();
    double shown = 0;
    double followed = 0;
    int edits = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const double start = windowThreadSeconds();
        if (!model.setData(model.index(12, 0), ++edits % 2 == 0 ? "0.8" : "0.9")) {
            state.SkipWithError("The edit was refused.");
        }
        BenchWindow::settle();
        shown += windowThreadSeconds() - start;
        waitForFollowers();
        followed += windowThreadSeconds() - start;
    }
    state.counters["shown_ms"] = 1000 * shown / edits;
    state.counters["followed_ms"] = 1000 * followed / edits;
}

/// As many biomes, goods, buildings, layouts and bookmarks as a project may have.
Project projectAtTheLimits() {
    const Json buildings(village::maxPlacedBuildings, Json{{"building", "orchard"}, {"x", 1}, {"y", 1}});
    Json layouts = Json::object();
    for (int layout = 0; layout < village::maxLayouts; ++layout) {
        layouts["layout_" + std::to_string(layout)] = {{"name", "Layout"},
                                                       {"biome", "plains"},
                                                       {"seed", "1"},
                                                       {"paint", Json::array()},
                                                       {"buildings", buildings}};
    }
    Json bookmarks = Json::array();
    for (int seed = 0; seed < 10'000; ++seed) {
        bookmarks.push_back(
            {{"kind", "village"}, {"seed", std::to_string(seed)}, {"note", "Worth a second look"}});
    }
    return test::largeProject(64, 256)
        .with({Edit::setJson(JsonPath("village.layouts"), layouts),
               Edit::setJson(JsonPath("bookmarks"), bookmarks)})
        .value();
}

void keepTenEdits(benchmark::State& state) {
    app::Document document;
    document.replace("Set up", projectAtTheLimits());
    for ([[maybe_unused]] const auto iteration : state) {
        const auto before = static_cast<double>(mallinfo2().uordblks);
        for (int edit = 1; edit <= 10; ++edit) {
            if (!document.apply(
                    "Edit", {Edit::setNumber(JsonPath("village.biomes.plains.productivity.iron"), edit)})) {
                state.SkipWithError("The edit was refused.");
            }
        }
        state.counters["megabytes"] = (static_cast<double>(mallinfo2().uordblks) - before) / 1e6;
    }
}

} // namespace

void registerEditBenchmarks() {
    benchmark::RegisterBenchmark("edit/default", [](benchmark::State& state) {
        editCell(state, Project::defaults());
    })->Iterations(10);
    benchmark::RegisterBenchmark("edit/ten_times", [](benchmark::State& state) {
        editCell(state, test::tenTimesProject());
    })->Iterations(10);
    benchmark::RegisterBenchmark("edit/memory", keepTenEdits)->Iterations(1);
    addRatio({"Milliseconds until a cell edit's charts are repainted too", "edit/default:followed_ms", "",
              Ratio::Bound::AtMost, 16.7});
    addRatio({"Until the cell is repainted, at ten times to the default", "edit/ten_times:shown_ms",
              "edit/default:shown_ms", Ratio::Bound::AtMost, 2});
    addRatio(
        {"Megabytes kept by ten edits at the limits", "edit/memory:megabytes", "", Ratio::Bound::AtMost, 20});
}

} // namespace lw::bench
