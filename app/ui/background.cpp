#include "app/ui/background.h"

namespace lw::app {
namespace {

/// Every job and every posted result holds a copy.
const std::shared_ptr<const int>& workToken() {
    static const auto token = std::make_shared<const int>();
    return token;
}

} // namespace

JobFailures& JobFailures::all() {
    static JobFailures failures;
    return failures;
}

Background::Background() {
    connect(this, &Background::posted, this, &Background::showNext, Qt::QueuedConnection);
}

bool Background::anyAtWork() {
    return workToken().use_count() > 1;
}

void Background::start(Job job) {
    worker_.start(
        [this, job = std::move(job), number = ++jobs_, token = workToken()](const std::stop_token& stop) {
            const Post post = [this, number](std::function<void()> show) {
                const std::scoped_lock lock(mutex_);
                posted_.push_back({number, [result = std::move(show), held = workToken()] { result(); }});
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
