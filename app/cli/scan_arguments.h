#pragma once

#include "app/arguments/arguments.h"
#include "core/base/worker.h"
#include "core/survey/scan.h"

namespace lw::app {

/// What shells report for a program that Ctrl+C ended.
constexpr auto interruptedStatus = static_cast<ExitStatus>(130);

void declareThreads(Arguments& arguments, ScanOptions& options);

/// The values of `--metrics`, each a list with commas. With none, all of the kind's.
Result<std::vector<MetricIndex>> metricsNamed(const MapKind& kind, const std::vector<std::string>& lists);

/// `--seeds` and `--threads`.
class ScanArguments {
public:
    void declare(Arguments& arguments);

    Result<SeedRange> seeds() const;
    int threads() const { return options_.threads; }

private:
    std::optional<std::string> seeds_;
    ScanOptions options_;
};

/// While it lives, a terminal shows progress, and Ctrl+C stops the scan instead of the program. In the
/// editor, the end of its job does.
class ScanProgress {
public:
    ScanProgress(int threads, double totalMaps);
    ~ScanProgress();

    const ScanOptions& options() const { return options_; }
    bool interrupted() const { return source_.stop_requested(); }
    /// Turns a Ctrl+C into a stop, as report() does too.
    void heedInterrupt();
    void report(std::uint64_t mapsDone);
    /// Takes the progress line off the terminal, before something else is printed.
    void clear();
    /// The status of a command that has written its result, which says so if that covers only some seeds.
    Result<ExitStatus> outcome(const Result<ExitStatus>& written) const;

private:
    std::stop_source source_;
    ScanOptions options_;
    double totalMaps_;
    bool inJob_;
    std::stop_callback<std::function<void()>> jobStopped_;
    Pace pace_{std::chrono::milliseconds(250)};
    bool shown_ = false;
};

/// Prints a line on standard error, or keeps it for a mark.
void printMessage(const std::string& message);

} // namespace lw::app
