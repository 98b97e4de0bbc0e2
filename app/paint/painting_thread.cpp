#include "app/paint/painting_thread.h"

#include <utility>

namespace lw::app {
namespace {

thread_local const PaintingElsewhere::HandOver* paintingHandOver = nullptr;

} // namespace

void onPaintingThread(const std::function<void()>& work) {
    if (paintingHandOver != nullptr) {
        (*paintingHandOver)(work);
    } else {
        work();
    }
}

PaintingElsewhere::PaintingElsewhere(HandOver handOver)
    : handOver_(std::move(handOver)), outer_(std::exchange(paintingHandOver, &handOver_)) {}

PaintingElsewhere::~PaintingElsewhere() {
    paintingHandOver = outer_;
}

} // namespace lw::app
