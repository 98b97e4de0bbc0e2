#include "core/grid/packing.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/packing_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PackingWord = BitPlane::Word;
constexpr std::size_t mostPackings = 16;
using PackingLanes = hn::CappedTag<PackingWord, 8>;
using PackingWords = hn::Vec<PackingLanes>;
/// A word for each packing.
using PackingRow = std::array<PackingWord, mostPackings>;

/// The tiles that footprints cover in their own row, if none overlap.
HWY_INLINE PackingWords coveredBy(PackingWords corners, PackingWords width) {
    return hn::Sub(hn::Shl(corners, width), corners);
}

/// Takes corners from west to east. `comb` has a bit every `width`, which is at most `widest`.
HWY_INLINE PackingWords takenFrom(PackingWords free, PackingWords width, PackingWords comb, int widest) {
    const PackingLanes lanes;
    auto taken = hn::Zero(lanes);
    do {
        // Each run of free corners is combed from its own start, all at once.
        const auto starts = hn::AndNot(hn::ShiftLeft<1>(free), free);
        auto wanted = hn::Zero(lanes);
        auto teeth = comb;
        for (int offset = 0; offset < widest; ++offset, teeth = hn::ShiftLeft<1>(teeth)) {
            wanted = hn::OrAnd(wanted, hn::AndNot(hn::Add(free, hn::And(starts, teeth)), free), teeth);
        }
        // That holds up to the first run that starts under a footprint from the run before.
        const auto clashes = hn::AndNot(coveredBy(wanted, width), wanted);
        const auto sound = hn::And(wanted, hn::AndNot(clashes, hn::Sub(clashes, hn::Set(lanes, 1))));
        taken = hn::Or(taken, sound);
        free = hn::AndNot(coveredBy(sound, width), free);
    } while (!hn::AllTrue(lanes, hn::Eq(free, hn::Zero(lanes))));
    return taken;
}

HWY_INLINE PackingWords shiftedWest(PackingWords words, PackingWords tiles) {
#if HWY_TARGET == HWY_WASM
    // Highway 1.0 lacks this shift there.
    const std::array shifted{hn::ExtractLane(words, 0) >> hn::ExtractLane(tiles, 0),
                             hn::ExtractLane(words, 1) >> hn::ExtractLane(tiles, 1)};
    return hn::LoadU(PackingLanes(), shifted.data());
#else
    return hn::Shr(words, tiles);
#endif
}

/// The corners at which a footprint would share a column with one of `taken`.
HWY_INLINE PackingWords blockedBy(PackingWords taken, PackingWords width) {
    const PackingLanes lanes;
    const auto one = hn::Set(lanes, 1);
    const auto reach = hn::Sub(width, one);
    const auto westmost = shiftedWest(taken, reach);
    const auto fellOff = hn::IfThenZeroElse(hn::Eq(hn::Shl(westmost, reach), taken), one);
    return hn::Or(coveredBy(taken, width), hn::Sub(hn::Sub(hn::ShiftLeft<1>(taken), westmost), fellOff));
}

/// A packing a lane, since the turns that one takes in a row are too random to predict.
HWY_INLINE void countSomePackings(std::span<const Packing> packings) {
    const PackingLanes lanes;
    const int height = packings.front().corners->size().height;
    std::array<PackingRow, BitPlane::wordBits> rows{};
    PackingRow widths;
    widths.fill(1);
    PackingRow depths{};
    PackingRow combs{};
    for (std::size_t lane = 0; lane < packings.size(); ++lane) {
        widths[lane] = packings[lane].footprint.width;
        depths[lane] = packings[lane].footprint.height - 1;
        combs[lane] = 1;
        for (PackingWord length = widths[lane]; length < BitPlane::wordBits; length *= 2) {
            combs[lane] |= combs[lane] << length;
        }
        const PackingWord* corners = packings[lane].corners->strip(0);
        for (int y = 0; y < height; ++y) {
            rows[y][lane] = corners[y];
        }
    }
    const auto widest = static_cast<int>(std::ranges::max(widths));
    const auto deepest = static_cast<int>(std::ranges::max(depths));
    for (int y = 0; y < height; ++y) {
        for (std::size_t lane = 0; lane < packings.size(); lane += hn::Lanes(lanes)) {
            const auto width = hn::LoadU(lanes, &widths[lane]);
            const auto taken =
                takenFrom(hn::LoadU(lanes, &rows[y][lane]), width, hn::LoadU(lanes, &combs[lane]), widest);
            hn::StoreU(taken, lanes, &rows[y][lane]);
            const auto blocked = blockedBy(taken, width);
            for (int step = 0; step < deepest && y + step + 1 < height; ++step) {
                PackingWord* below = &rows[y + step + 1][lane];
                const auto closed = hn::IfThenElseZero(
                    hn::Lt(hn::Set(lanes, step), hn::LoadU(lanes, &depths[lane])), blocked);
                hn::StoreU(hn::AndNot(closed, hn::LoadU(lanes, below)), lanes, below);
            }
        }
    }
    for (std::size_t lane = 0; lane < packings.size(); ++lane) {
        std::size_t count = 0;
        for (int y = 0; y < height; ++y) {
            count += hwy::PopCount(rows[y][lane]);
        }
        *packings[lane].count = static_cast<int>(count);
    }
}

void countPackingsKernel(std::span<const Packing> packings) {
    for (std::size_t first = 0; first < packings.size(); first += mostPackings) {
        countSomePackings(packings.subspan(first, std::min(packings.size() - first, mostPackings)));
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
