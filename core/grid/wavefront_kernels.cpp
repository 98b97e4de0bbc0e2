#include "core/grid/wavefront.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/wavefront_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

bool advanceStripKernel(const Wavefront::Strip& given) {
    // A copy, which the stores below can't alias.
    const Wavefront::Strip strip = given;
    const hn::CappedTag<BitPlane::Word, BitPlane::rowAlignment> lanes;
    auto any = hn::Zero(lanes);
    for (int y = 0; y < strip.rows; y += static_cast<int>(hn::Lanes(lanes))) {
        const BitPlane::Word* front = strip.front + y;
        const auto own = hn::LoadU(lanes, front);
        const auto north = hn::LoadU(lanes, front - 1);
        const auto west =
            hn::Or(hn::ShiftLeft<1>(own), hn::ShiftRight<63>(hn::LoadU(lanes, front - strip.stride)));
        const auto east =
            hn::Or(hn::ShiftRight<1>(own), hn::ShiftLeft<63>(hn::LoadU(lanes, front + strip.stride)));
        const auto upright = hn::Or(north, hn::LoadU(lanes, front + 1));
        const auto level = hn::Or(west, east);
        const auto untouched = hn::LoadU(lanes, strip.untouched + y);
        const auto touched = hn::And(hn::Or(upright, level), untouched);
        const auto sideways = strip.sidewaysFirst ? hn::And(touched, level) : hn::AndNot(upright, touched);
        const auto later = hn::Or(hn::AndNot(west, sideways), hn::AndNot(north, hn::Xor(touched, sideways)));
        any = hn::Or(any, touched);
        hn::StoreU(touched, lanes, strip.touched + y);
        hn::StoreU(hn::Xor(untouched, touched), lanes, strip.untouched + y);
        hn::StoreU(hn::Or(hn::LoadU(lanes, strip.sideways + y), sideways), lanes, strip.sideways + y);
        hn::StoreU(hn::Or(hn::LoadU(lanes, strip.fromLater + y), later), lanes, strip.fromLater + y);
        // The hard front is the ring's oldest, so it is overwritten; at a cost of 1 it is the easy one too.
        hn::StoreU(hn::And(touched, hn::LoadU(lanes, strip.hard + y)), lanes, strip.hardFront + y);
        hn::StoreU(
            hn::OrAnd(hn::LoadU(lanes, strip.easyFront + y), touched, hn::LoadU(lanes, strip.easy + y)),
            lanes, strip.easyFront + y);
    }
    return !hn::AllTrue(lanes, hn::Eq(any, hn::Zero(lanes)));
}

} // namespace lw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw {

HWY_EXPORT(advanceStripKernel); // NOLINT(readability-identifier-naming): the macro names the table.

Wavefront::Wavefront(GridSize size)
    : rows_((size.height + BitPlane::rowAlignment - 1) / BitPlane::rowAlignment * BitPlane::rowAlignment),
      stride_(rows_ + BitPlane::rowAlignment), nowhere_(size), everywhere_(size), untouched_(size),
      touched_(size), sideways_(size), fromLater_(size),
      fronts_(((maxHardCost + 1) * (nowhere_.stripCount() + 1) + 1) * stride_) {
    everywhere_.setRect(TileRect::at({}, size));
}

BitPlane::Word* Wavefront::front(int cost, int strip) {
    // A clear strip lies before and after each front.
    return &fronts_[(cost % (hardCost_ + 1) * (nowhere_.stripCount() + 1) + strip + 1) * stride_];
}

void Wavefront::start(const BitPlane& from, const BitPlane& easy, const BitPlane& hard, int hardCost) {
    easy_ = &easy;
    hard_ = &hard;
    hardCost_ = hardCost;
    steps_ = lastTouch_ = 0;
    sideways_.clear();
    fromLater_.clear();
    for (int strip = 0; strip < from.stripCount(); ++strip) {
        std::copy_n(from.strip(strip), rows_, front(0, strip));
        for (int cost = 1; cost < hardCost; ++cost) {
            std::fill_n(front(cost, strip), rows_, 0);
        }
    }
    std::ranges::transform(everywhere_.words(), from.words(), untouched_.words().begin(), std::bit_xor());
}

bool Wavefront::advance() {
    while (steps_ - lastTouch_ < hardCost_) {
        bool any = false;
        for (int strip = 0; strip < touched_.stripCount(); ++strip) {
            any |= HWY_DYNAMIC_DISPATCH(advanceStripKernel)(
                {rows_, steps_ % 2 == 1, front(steps_, strip), stride_, easy_->strip(strip),
                 hard_->strip(strip), front(steps_ + 1, strip), front(steps_ + hardCost_, strip),
                 untouched_.strip(strip), touched_.strip(strip), sideways_.strip(strip),
                 fromLater_.strip(strip)});
        }
        ++steps_;
        if (any) {
            lastTouch_ = steps_;
            return true;
        }
    }
    return false;
}

} // namespace lw
#endif
