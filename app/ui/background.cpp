#include "app/ui/background.h"

namespace lw::app {

JobFailures& JobFailures::all() {
    static JobFailures failures;
    return failures;
}

Background::Background() {
    connect(this, &Background::posted, this, &Background::showNext, Qt::QueuedConnection);
}

void Background::start(Job job) {
    worker_.start([this, job = std::move(job), number = ++jobs_](const std::stop_token& stop) {
        const Post post = [this, number](std::function<void()> show) {
            const std::scoped_lock lock(mutex_);
            posted_.push_back({number, std::move(show)});
            emit posted(QPrivateSignal());
        };
        if (const auto ran = attempt([&] { job(stop, post); }); !ran) {
            post([this, ran] { showFailure(ran); });
        }
    });
}

void Background::showNext() {
    std::unique_lock lock(mutex_);
    const Posted next = std::move(posted_.front());
    posted_.pop_front();
    lock.unlock();
    if (next.job == jobs_) {
        showFailure(attempt(next.show));
    }
}

void Background::showFailure(const Result<void>& result) {
    if (!result) {
        abandon();
        emit failed();
        emit JobFailures::all().happened(result.error());
    }
}

} // namespace lw::app
