#pragma once

#include <functional>

// Charts and map art can be laid out and drawn only on the window's thread.
namespace lw::app {

/// Runs the work at once, or where this thread's PaintingElsewhere sends it, and waits for it. A job that is
/// stopped may leave it undone.
void onPaintingThread(const std::function<void()>& work);

/// While it lives, its thread hands such work to `handOver`.
class PaintingElsewhere {
public:
    using HandOver = std::function<void(const std::function<void()>& work)>;

    explicit PaintingElsewhere(HandOver handOver);
    ~PaintingElsewhere();
    PaintingElsewhere(const PaintingElsewhere&) = delete;
    PaintingElsewhere& operator=(const PaintingElsewhere&) = delete;

private:
    HandOver handOver_;
    const HandOver* outer_;
};

} // namespace lw::app
