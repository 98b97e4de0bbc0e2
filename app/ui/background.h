#pragma once

#include "core/base/worker.h"

#include <QObject>

#include <deque>

namespace lw::app {

/// Tells the window of every job that has thrown.
class JobFailures final : public QObject {
    Q_OBJECT

public:
    static JobFailures& all();

signals:
    void happened(const lw::Diagnostics& cause);
};

/// Runs one job at a time off the window's thread. A job gets copies of what it needs, and posts functions
/// that show its results; those of a job that has been replaced are dropped.
class Background final : public QObject {
    Q_OBJECT

public:
    using Post = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const std::stop_token& stop, const Post& post)>;

    static constexpr std::chrono::milliseconds reportInterval{100};
    /// The first result comes this soon, to fit between two moves of a slider.
    static constexpr std::chrono::milliseconds firstReport{5};

    Background();

    /// Whether any job anywhere has yet to end, or to have its results shown.
    static bool anyAtWork();

    void start(Job job);

    /// Stops the job, but still shows what it posts.
    void cancel() { worker_.cancel(); }

    void abandon() {
        ++jobs_;
        worker_.cancel();
    }

signals:
    /// The job has thrown, and posts no more. The window shows the cause.
    void failed();
    void posted(QPrivateSignal);

private:
    struct Posted {
        std::uint64_t job = 0;
        std::function<void()> show;
    };

    void showNext();
    void showFailure(const Result<void>& result);

    std::uint64_t jobs_ = 0;
    /// Results cross threads under this lock, since ThreadSanitizer can't see Qt's.
    std::mutex mutex_;
    std::deque<Posted> posted_;
    Worker worker_;
};

} // namespace lw::app
