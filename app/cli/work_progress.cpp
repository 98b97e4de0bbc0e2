#include "app/cli/work_progress.h"

#include "app/cli/console.h"

#include <fmt/format.h>

#include <utility>

namespace lw::app {

WorkProgress::WorkProgress(int threads)
    : interrupt_(threads, 1), watcher_([this](const std::stop_token& done) {
          while (!done.stop_requested()) {
              interrupt_.heedInterrupt();
              std::this_thread::sleep_for(std::chrono::milliseconds(10));
          }
      }) {}

planner::WorkOptions WorkProgress::options() {
    return {interrupt_.options().threads, interrupt_.options().stop, [this](double share) {
                if (pace_.due() && errorsGoToTerminal()) {
                    std::fputs(fmt::format("\r{:.0f}%\x1b[K", 100 * share).c_str(), stderr);
                    shown_ = true;
                }
            }};
}

void WorkProgress::clear() {
    if (std::exchange(shown_, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

} // namespace lw::app
