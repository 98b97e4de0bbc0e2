#pragma once

#include "app/cli/scan_arguments.h"
#include "core/planner/tuning/numbers.h"

namespace lw::app {

/// While it lives, a terminal shows the share that is done, and Ctrl+C stops the work instead of the program.
class WorkProgress {
public:
    explicit WorkProgress(int threads);

    planner::WorkOptions options();
    bool interrupted() const { return interrupt_.interrupted(); }
    /// Takes the progress off the terminal.
    void clear();

private:
    ScanProgress interrupt_;
    Pace pace_{std::chrono::milliseconds(250)};
    bool shown_ = false;
    std::jthread watcher_;
};

} // namespace lw::app
