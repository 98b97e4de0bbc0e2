#pragma once

#include "core/base/worker.h"

#include <QObject>

namespace lw::app {

/// Runs one job at a time off the window's thread. A job gets copies of what it needs, and posts functions
/// that show its results; those of a job that has been replaced are dropped.
class Background final : public QObject {
public:
    using Post = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const std::stop_token& stop, const Post& post)>;

    static constexpr std::chrono::milliseconds reportInterval{100};
    /// The first result comes this soon, to fit between two moves of a slider.
    static constexpr std::chrono::milliseconds firstReport{5};

    void start(Job job) {
        worker_.start([this, job = std::move(job), number = ++jobs_](const std::stop_token& stop) {
            job(stop, [this, number](std::function<void()> show) {
                const auto showIfCurrent = [this, number, show = std::move(show)] {
                    if (number == jobs_) {
                        show();
                    }
                };
                QMetaObject::invokeMethod(this, showIfCurrent, Qt::QueuedConnection);
            });
        });
    }

    /// Stops the job, but still shows what it posts.
    void cancel() { worker_.cancel(); }

    void abandon() {
        ++jobs_;
        worker_.cancel();
    }

private:
    std::uint64_t jobs_ = 0;
    Worker worker_;
};

} // namespace lw::app
