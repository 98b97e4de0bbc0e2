#include "app/paint/headless.h"
#include "app/ui/appearance.h"
#include "tests/bench/ratios.h"

#include <QApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <map>

namespace lw::bench {
namespace {

std::vector<Ratio>& allRatios() {
    static std::vector<Ratio> ratios;
    return ratios;
}

/// Prints as usual, and keeps every measurement: times in seconds, and counters as they are.
class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            failed_ |= run.error_occurred;
            if (run.error_occurred || (run.run_type == Run::RT_Aggregate && run.aggregate_name != "median")) {
                continue;
            }
            const std::string name = run.run_name.function_name + ':';
            const double unit = benchmark::GetTimeUnitMultiplier(run.time_unit);
            measured_[name + "cpu"] = run.GetAdjustedCPUTime() / unit;
            measured_[name + "real"] = run.GetAdjustedRealTime() / unit;
            for (const auto& [counter, value] : run.counters) {
                measured_[name + counter] = value;
            }
        }
    }

    /// Whether every target that was measured is met.
    bool printRatios() const {
        bool allMet = !failed_;
        fmt::print("\n{:<62}{:>9}  {}\n", "Ratio", "Measured", "Target");
        for (const Ratio& ratio : allRatios()) {
            if (measured_.contains(ratio.numerator) && measured_.contains(ratio.denominator)) {
                const double value = measured_.at(ratio.numerator) / measured_.at(ratio.denominator);
                const bool atLeast = ratio.bound == Ratio::Bound::AtLeast;
                const bool met = atLeast ? value >= ratio.target : value <= ratio.target;
                allMet &= met;
                fmt::print("{:<62}{:>9.2f}  {} {:<6.4g}{}\n", ratio.label, value,
                           atLeast ? ">=" : "<=", ratio.target, met ? "met" : "MISSED");
            }
        }
        return allMet;
    }

private:
    std::map<std::string, double> measured_{{"", 1}};
    bool failed_ = false;
};

} // namespace

void addRatio(Ratio ratio) {
    allRatios().push_back(std::move(ratio));
}

} // namespace lw::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, home.path().toUtf8());
    }
    lw::app::useOffscreenPlatform();
    const QApplication application(argc, argv);
    lw::app::applyAppearance(lw::app::ThemeChoice::Light);
    lw::bench::registerSurveyBenchmarks();
    lw::bench::registerGameBenchmarks();
    lw::bench::registerWorldBenchmarks();
    lw::bench::registerPlannerBenchmarks();
    lw::bench::registerStrengthBenchmarks();
    lw::bench::registerScaleBenchmarks();
    lw::bench::registerFrameBenchmarks();
    lw::bench::registerEditBenchmarks();
    lw::bench::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.printRatios() ? 0 : 1;
}
