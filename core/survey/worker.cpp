#include "core/survey/worker.h"

#include <utility>

namespace lw {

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
        const std::stop_token stop = stop_.get_token();
        lock.unlock();
        job(stop);
    }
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
