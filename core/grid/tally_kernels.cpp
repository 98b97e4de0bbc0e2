#include "core/grid/tally_kernels.h"

#include <algorithm>

// A tally keeps vectors in an array, which those of unknown size don't allow.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/tally_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using TallyLanes = hn::CappedTag<BitPlane::Word, BitPlane::rowAlignment>;
using TallyWords = hn::Vec<TallyLanes>;

/// A binary number at each bit of a few rows.
template <int Digits>
struct Tally {
    /// The last is set once the others have overflowed.
    std::array<TallyWords, Digits + 1> digits;

    static HWY_INLINE Tally of(unsigned value) {
        Tally tally;
        HWY_UNROLL(4)
        for (int digit = 0; digit <= Digits; ++digit) {
            tally.digits[digit] = hn::Set(TallyLanes(), BitPlane::Word{0} - (value >> digit & 1U));
        }
        return tally;
    }

    HWY_INLINE void addOne(TallyWords carry) {
        HWY_UNROLL(4)
        for (int digit = 0; digit < Digits; ++digit) {
            const TallyWords own = digits[digit];
            digits[digit] = hn::Xor(own, carry);
            carry = hn::And(own, carry);
        }
        digits[Digits] = hn::Or(digits[Digits], carry);
    }

    /// Adds to each the number that `other` has this many columns to the east.
    HWY_INLINE void add(const Tally other, int east) {
        TallyWords carry = hn::Zero(TallyLanes());
        HWY_UNROLL(4)
        for (int digit = 0; digit < Digits; ++digit) {
            const TallyWords own = digits[digit];
            const TallyWords added = hn::ShiftRightSame(other.digits[digit], east);
            digits[digit] = hn::Xor(hn::Xor(own, added), carry);
            carry = hn::OrAnd(hn::And(own, added), hn::Xor(own, added), carry);
        }
        digits[Digits] =
            hn::Or(hn::Or(digits[Digits], carry), hn::ShiftRightSame(other.digits[Digits], east));
    }
};

/// `field` is the tiles, moved south-east by the margin.
template <int Digits>
HWY_INLINE void combineTallies(std::span<BitPlane::Word> corners, WordOp op, const BitPlane::Word* field,
                               GridSize window, int threshold) {
    const TallyLanes lanes;
    const Tally<Digits> headStart = Tally<Digits>::of((1U << Digits) - threshold);
    const auto flip = hn::Set(lanes, op == WordOp::AndNot ? ~BitPlane::Word{0} : 0);
    for (std::size_t y = 0; y < corners.size(); y += hn::Lanes(lanes)) {
        Tally<Digits> run = Tally<Digits>::of(0);
        for (int row = 0; row < window.height; ++row) {
            run.addOne(hn::LoadU(lanes, field + y + row));
        }
        Tally<Digits> sum = headStart;
        for (int length = 1, covered = 0; covered < window.width; length *= 2) {
            if ((window.width & length) != 0) {
                sum.add(run, covered);
                covered += length;
            }
            if (covered < window.width) {
                run.add(run, length);
            }
        }
        hn::StoreU(hn::And(hn::LoadU(lanes, &corners[y]), hn::Xor(sum.digits[Digits], flip)), lanes,
                   &corners[y]);
    }
}

void combineTalliedKernel(BitPlane& corners, WordOp op, const BitPlane& tiles, Window window, int threshold) {
    const TallyLanes lanes;
    const GridSize size{window.footprint.width + 2 * window.margin,
                        window.footprint.height + 2 * window.margin};
    std::array<BitPlane::Word, BitPlane::wordBits + 2 * mostTalliedMargin + WindowCounter::maxFootprint>
        field{};
    const std::span rows = tiles.words();
    for (std::size_t y = 0; y < rows.size(); y += hn::Lanes(lanes)) {
        hn::StoreU(hn::ShiftLeftSame(hn::LoadU(lanes, &rows[y]), window.margin), lanes,
                   &field[y + window.margin]);
    }
    if (threshold == 1) {
        combineTallies<0>(corners.words(), op, field.data(), size, threshold);
    } else {
        combineTallies<tallyDigits>(corners.words(), op, field.data(), size, threshold);
    }
}

} // namespace lw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw {

HWY_EXPORT(combineTalliedKernel); // NOLINT(readability-identifier-naming): the macro names the table.

void combineTallied(BitPlane& corners, WordOp op, const BitPlane& tiles, Window window, int threshold) {
    HWY_DYNAMIC_DISPATCH(combineTalliedKernel)(corners, op, tiles, window, threshold);
}

} // namespace lw
#endif
