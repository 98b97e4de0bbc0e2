#pragma once

#include "core/base/result.h"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace lw {

/// Runs `work`, and gives any exception as a problem.
Result<void> attempt(const std::function<void()>& work);

/// Runs `work` on up to that many threads, the caller's among them, and waits for them all. Then it throws
/// the first exception that any of them met.
void runOnThreads(int threads, const std::function<void()>& work);

/// The stop of the Worker's job that this thread serves, if any: for a wait too deep down to be handed it.
const std::stop_token& stopOfJob();

/// A thread that runs the newest job it was given. Only the destructor waits: it asks the job to stop first.
/// A job has nobody to throw to, so it must go through attempt().
class Worker {
public:
    using Job = std::function<void(const std::stop_token&)>;

    ~Worker();

    /// Asks the running job to stop, and drops any that hasn't begun.
    void start(Job job);
    /// Asks the newest job to stop. If it hasn't begun it still runs, with its stop already requested.
    void cancel();

private:
    void serve();

    std::mutex mutex_;
    std::condition_variable wake_;
    Job waiting_;
    std::stop_source stop_;
    bool closing_ = false;
    std::thread thread_;
};

/// Says when it is time to report progress again.
class Pace {
public:
    explicit Pace(std::chrono::milliseconds interval) : interval_(interval) {}

    bool due();
    /// How many things the next round should hold to last the interval, if `done` took the time so far.
    std::uint64_t nextRound(std::uint64_t done) const;
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;

    std::chrono::milliseconds interval_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_ = start_;
};

} // namespace lw
