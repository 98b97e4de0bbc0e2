#include "core/base/worker.h"

#include "core/base/halt.h"

#include <algorithm>
#include <system_error>
#include <utility>
#include <vector>

namespace lw {
namespace {

thread_local std::stop_token jobStop;

} // namespace

const std::stop_token& stopOfJob() {
    return jobStop;
}

Result<void> attempt(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Halt& halt) {
        return fail("", halt.what());
    } catch (const std::bad_alloc&) {
        return fail("", "there is not enough memory");
    } catch (const std::exception& error) {
        return fail("", std::string("a fault in Landwright: ") + error.what());
    } catch (...) {
        return fail("", "a fault in Landwright");
    }
}

void runOnThreads(int threads, const std::function<void()>& work) {
    std::mutex mutex;
    std::exception_ptr first;
    const auto workAndCatch = [&, stop = jobStop] {
        jobStop = stop;
        try {
            work();
        } catch (...) {
            const std::scoped_lock lock(mutex);
            first = first ? first : std::current_exception();
        }
    };
    std::vector<std::jthread> helpers;
    try {
        for (int thread = 1; thread < threads; ++thread) {
            helpers.emplace_back(workAndCatch);
        }
    } catch (const std::system_error&) {
        // The system allows no more threads; fewer give the same result.
    }
    workAndCatch();
    helpers.clear();
    if (first) {
        std::rethrow_exception(first);
    }
}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
        stop_.request_stop();
    }
    wake_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Worker::start(Job job) {
    {
        const std::scoped_lock lock(mutex_);
        std::exchange(stop_, {}).request_stop();
        waiting_ = std::move(job);
    }
    wake_.notify_one();
    if (!thread_.joinable()) {
        thread_ = std::thread(&Worker::serve, this);
    }
}

void Worker::cancel() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
}

void Worker::serve() {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return closing_ || waiting_; });
        if (closing_) {
            return;
        }
        const Job job = std::exchange(waiting_, {});
        const std::stop_token stop = jobStop = stop_.get_token();
        lock.unlock();
        job(stop);
    }
}

std::uint64_t Pace::nextRound(std::uint64_t done) const {
    const double intervals = seconds() / std::chrono::duration<double>(interval_).count();
    return static_cast<std::uint64_t>(static_cast<double>(done) / std::max(intervals, 1e-4)) + 1;
}

bool Pace::due() {
    const Clock::time_point now = Clock::now();
    if (now - last_ < interval_) {
        return false;
    }
    last_ = now;
    return true;
}

} // namespace lw
