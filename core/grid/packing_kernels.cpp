#include "core/grid/packing.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/packing_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A packing a lane, since the turns that one takes in a row are too random to predict.
void countPackingsKernel(std::span<const Packing> packings) {
    using Word = BitPlane::Word;
    constexpr std::size_t mostLanes = 8;
    using Lanes = std::array<Word, mostLanes>;
    const hn::CappedTag<Word, mostLanes> lanes;
    const auto zero = hn::Zero(lanes);
    for (; !packings.empty(); packings = packings.subspan(std::min(packings.size(), hn::Lanes(lanes)))) {
        const auto batch = packings.first(std::min(packings.size(), hn::Lanes(lanes)));
        const int height = batch.front().corners->size().height;
        std::array<Lanes, BitPlane::wordBits> rows{};
        Lanes across{};
        Lanes down{};
        for (std::size_t lane = 0; lane < batch.size(); ++lane) {
            across[lane] = batch[lane].footprint.width - 1;
            down[lane] = batch[lane].footprint.height - 1;
            for (int y = 0; y < height; ++y) {
                rows[y][lane] = batch[lane].corners->strip(0)[y];
            }
        }
        const auto widest = static_cast<int>(std::ranges::max(across));
        const auto tallest = static_cast<int>(std::ranges::max(down));
        const auto reach = hn::LoadU(lanes, across.data());
        const auto depth = hn::LoadU(lanes, down.data());
        auto counts = zero;
        for (int y = 0; y < height; ++y) {
            auto taken = zero;
            for (auto free = hn::LoadU(lanes, rows[y].data()); !hn::AllTrue(lanes, hn::Eq(free, zero));) {
                const auto negated = hn::Sub(zero, free);
                taken = hn::OrAnd(taken, free, negated);
                free = hn::And(free, hn::Shl(hn::Xor(free, negated), reach));
            }
            counts = hn::Add(counts, hn::PopulationCount(taken));
            auto blocked = taken;
            for (int step = 0; step < widest; ++step) {
                const auto beside = hn::Or(hn::ShiftLeft<1>(blocked), hn::ShiftRight<1>(blocked));
                blocked = hn::Or(blocked, hn::IfThenElseZero(hn::Lt(hn::Set(lanes, step), reach), beside));
            }
            for (int step = 0; step < tallest && y + step + 1 < height; ++step) {
                Word* below = rows[y + step + 1].data();
                const auto closed = hn::IfThenElseZero(hn::Lt(hn::Set(lanes, step), depth), blocked);
                hn::StoreU(hn::AndNot(closed, hn::LoadU(lanes, below)), lanes, below);
            }
        }
        Lanes totals{};
        hn::StoreU(counts, lanes, totals.data());
        for (std::size_t lane = 0; lane < batch.size(); ++lane) {
            *batch[lane].count = static_cast<int>(totals[lane]);
        }
    }
}

} // namespace lw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw {

// NOLINTNEXTLINE(readability-identifier-naming): the macro names the table.
HWY_EXPORT(countPackingsKernel);

void countPackings(std::span<const Packing> packings) {
    HWY_DYNAMIC_DISPATCH(countPackingsKernel)(packings);
}

} // namespace lw
#endif
