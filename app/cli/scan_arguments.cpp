#include "app/cli/scan_arguments.h"

#include "app/cli/console.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/survey/condition.h"
#include "core/survey/share.h"

#include <fmt/format.h>

#include <atomic>
#include <csignal>

namespace lw::app {
namespace {

std::atomic<bool> interruptAsked = false;

void noteInterrupt(int /*signal*/) {
    interruptAsked = true;
}

} // namespace

void declareThreads(Arguments& arguments, ScanOptions& options) {
    arguments.integer("--threads", options.threads, {1, maxThreads},
                      "How many threads to use (default: one a core); the result is the same");
}

Result<std::vector<MetricIndex>> metricsNamed(const MapKind& kind, const std::vector<std::string>& lists) {
    if (lists.empty()) {
        return allMetrics(kind);
    }
    Condition wanted;
    for (const std::string& id : split(join(lists, ","), ',')) {
        const auto metric = findMetric(kind.metrics(), trim(id));
        if (!metric) {
            return failWithin("--metrics", metric.error());
        }
        wanted.slotFor(*metric);
    }
    return wanted.metrics;
}

void ScanArguments::declare(Arguments& arguments) {
    arguments.text("--seeds", seeds_,
                   "The seeds, as FIRST..LAST with both ends included, or a list such as 5,17,90..99");
    declareThreads(arguments, options_);
}

Result<SeedRange> ScanArguments::seeds() const {
    if (!seeds_) {
        return fail("--seeds", "is required, such as --seeds 1..10000");
    }
    const auto range = SeedRange::parse(*seeds_);
    return range ? range : failWithin("--seeds", range.error());
}

ScanProgress::ScanProgress(int threads, double totalMaps)
    : options_{threads, source_.get_token()}, totalMaps_(totalMaps), inJob_(stopOfJob().stop_possible()),
      jobStopped_(stopOfJob(), [this] { source_.request_stop(); }) {
    if (!inJob_) {
        std::signal(SIGINT, noteInterrupt);
    }
}

ScanProgress::~ScanProgress() {
    if (!inJob_) {
        std::signal(SIGINT, SIG_DFL);
    }
    clear();
}

void ScanProgress::heedInterrupt() {
    if (interruptAsked) {
        source_.request_stop();
    }
}

void ScanProgress::report(std::uint64_t mapsDone) {
    heedInterrupt();
    if (!inJob_ && pace_.due() && errorsGoToTerminal()) {
        const auto done = static_cast<double>(mapsDone);
        const std::string line =
            fmt::format("\r{:.0f}%, {} maps, {} a second\x1b[K", std::floor(100 * done / totalMaps_),
                        groupedDigits(mapsDone), groupedDigits(std::llround(done / pace_.seconds())));
        std::fputs(line.c_str(), stderr);
        shown_ = true;
    }
}

void ScanProgress::clear() {
    if (std::exchange(shown_, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

Result<ExitStatus> ScanProgress::outcome(const Result<ExitStatus>& written) const {
    if (written && interrupted()) {
        printMessage("Interrupted: the result covers only the first seeds.");
        return interruptedStatus;
    }
    return written;
}

void printMessage(const std::string& message) {
    if (CapturedOutput* captured = CapturedOutput::active()) {
        captured->messages.push_back({"", message});
    } else {
        std::fputs((message + '\n').c_str(), stderr);
    }
}

} // namespace lw::app
