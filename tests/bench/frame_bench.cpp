#include "app/ui/map/map_canvas.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/ratios.h"

#include <QMouseEvent>
#include <QSlider>
#include <benchmark/benchmark.h>

namespace lw::bench {
namespace {

/// Every run covers each position alike, since some take longer than others.
constexpr int sliderPositions = 30;
constexpr int sliderRounds = 2;

/// Moves it round its positions, from `first` on. A round that isn't timed draws the sprites for the first
/// time.
void moveSlider(benchmark::State& state, const char* kind, const char* name, int first, int stride) {
    BenchWindow editor;
    editor.workspace.setKind(*editor.workspace.project().kind(kind).value());
    BenchWindow::settle();
    auto& slider = editor.shown<QSlider>(name);
    slider.setSliderDown(true);
    for (int position = 1; position <= sliderPositions; ++position) {
        slider.setValue(first + stride * (position % sliderPositions));
        BenchWindow::settle();
    }
    int move = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Map before = editor.workspace.map().map();
        slider.setValue(first + stride * (++move % sliderPositions));
        BenchWindow::settle();
        if (editor.workspace.map().map() == before) {
            state.SkipWithError("The slider didn't change the map.");
        }
    }
}

/// Unlike a terrain's slider, this changes every tile.
void stepSeed(benchmark::State& state) {
    BenchWindow editor;
    for ([[maybe_unused]] const auto iteration : state) {
        editor.workspace.setSeed(editor.workspace.seed() % 30 + 1);
        BenchWindow::settle();
    }
}

void panLargeMap(benchmark::State& state) {
    BenchWindow editor(
        Project::defaults().with({Edit::setNumber(JsonPath("village.generator.size"), 256)}).value());
    auto& canvas = editor.shown<app::MapCanvas>();
    while (canvas.centreOf({1, 0}).x() - canvas.centreOf({0, 0}).x() < 16) {
        canvas.zoom(1);
    }
    const auto send = [&canvas](QEvent::Type type, QPointF position) {
        QMouseEvent event(type, position, position, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&canvas, &event);
        BenchWindow::settle();
    };
    const QPointF centre = canvas.rect().center();
    send(QEvent::MouseButtonPress, centre);
    double angle = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        // 30 pixels a frame, round a circle wider than the view.
        const QPoint before = canvas.centreOf({});
        angle += 0.05;
        send(QEvent::MouseMove, centre + 600 * QPointF(std::sin(angle), 1 - std::cos(angle)));
        if (canvas.centreOf({}) == before) {
            state.SkipWithError("The drag didn't move the map.");
        }
    }
}

} // namespace

void registerFrameBenchmarks() {
    benchmark::RegisterBenchmark("frame/hex", moveSlider, "hex", "Sea level", 5, 1)
        ->Iterations(sliderRounds * sliderPositions)
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime();
    benchmark::RegisterBenchmark("frame/slider", moveSlider, "village", "Trees", 60, 10)
        ->Iterations(sliderRounds * sliderPositions)
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime();
    benchmark::RegisterBenchmark("frame/seed", stepSeed)
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime();
    benchmark::RegisterBenchmark("frame/pan", panLargeMap)
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime();
    const std::tuple<const char*, const char*, double> targets[] = {
        {"Village slider move, map and chart repainted / B", "frame/slider:cpu", 60},
        {"Standard hex world slider move / B", "frame/hex:cpu", 150},
        {"Pan step on a 256x256 map / B", "frame/pan:cpu", 60}};
    for (const auto& [label, frame, most] : targets) {
        addRatio({label, frame, "baseline:cpu", Ratio::Bound::AtMost, most});
    }
}

} // namespace lw::bench
