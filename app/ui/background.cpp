#include "app/ui/background.h"

namespace lw::app {

JobFailures& JobFailures::all() {
    static JobFailures failures;
    return failures;
}

void Background::start(Job job) {
    worker_.start([this, job = std::move(job), number = ++jobs_](const std::stop_token& stop) {
        const Post post = [this, number](std::function<void()> show) {
            const auto showIfCurrent = [this, number, show = std::move(show)] {
                if (number == jobs_) {
                    showFailure(attempt(show));
                }
            };
            QMetaObject::invokeMethod(this, showIfCurrent, Qt::QueuedConnection);
        };
        if (const auto ran = attempt([&] { job(stop, post); }); !ran) {
            post([this, ran] { showFailure(ran); });
        }
    });
}

void Background::showFailure(const Result<void>& result) {
    if (!result) {
        abandon();
        emit failed();
        emit JobFailures::all().happened(result.error());
    }
}

} // namespace lw::app
