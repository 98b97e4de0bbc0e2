#include "core/grid/word_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/word_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Word = BitPlane::Word;
using RunLanes = hn::CappedTag<Word, BitPlane::rowAlignment>;

void combineWordsKernel(std::span<Word> target, WordOp op, const Word* source) {
    const RunLanes lanes;
    const auto flip = hn::Set(lanes, op == WordOp::AndNot ? ~Word{0} : 0);
    for (std::size_t i = 0; i < target.size(); i += hn::Lanes(lanes)) {
        const auto own = hn::LoadU(lanes, &target[i]);
        const auto other = hn::Xor(hn::LoadU(lanes, source + i), flip);
        hn::StoreU(op == WordOp::Or ? hn::Or(own, other) : hn::And(own, other), lanes, &target[i]);
    }
}

void shiftWordsKernel(std::span<Word> out, const Word* low, const Word* high, int bits) {
    const RunLanes lanes;
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(lanes)) {
        // In two steps, since a shift by 64 is undefined.
        const auto entering = hn::ShiftLeft<1>(hn::ShiftLeftSame(hn::LoadU(lanes, high + i), 63 - bits));
        hn::StoreU(hn::Or(hn::ShiftRightSame(hn::LoadU(lanes, low + i), bits), entering), lanes, &out[i]);
    }
}

void addWordsKernel(std::span<Word> sum, const Word* addend, Word* carry, bool negate) {
    const RunLanes lanes;
    const auto flip = hn::Set(lanes, negate ? ~Word{0} : 0);
    for (std::size_t i = 0; i < sum.size(); i += hn::Lanes(lanes)) {
        const auto own = hn::LoadU(lanes, &sum[i]);
        const auto other = hn::Xor(hn::LoadU(lanes, addend + i), flip);
        const auto carried = hn::LoadU(lanes, carry + i);
        const auto differ = hn::Xor(own, other);
        hn::StoreU(hn::Xor(differ, carried), lanes, &sum[i]);
        hn::StoreU(hn::OrAnd(hn::And(own, other), differ, carried), lanes, carry + i);
    }
}

} // namespace lw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw {

// NOLINTBEGIN(readability-identifier-naming): the macro names the tables.
HWY_EXPORT(combineWordsKernel);
HWY_EXPORT(shiftWordsKernel);
HWY_EXPORT(addWordsKernel);
// NOLINTEND(readability-identifier-naming)

void combineWords(std::span<BitPlane::Word> target, WordOp op, const BitPlane::Word* source) {
    HWY_DYNAMIC_DISPATCH(combineWordsKernel)(target, op, source);
}

void shiftWords(std::span<BitPlane::Word> out, const BitPlane::Word* low, const BitPlane::Word* high,
                int bits) {
    HWY_DYNAMIC_DISPATCH(shiftWordsKernel)(out, low, high, bits);
}

void addWords(std::span<BitPlane::Word> sum, const BitPlane::Word* addend, BitPlane::Word* carry,
              bool negate) {
    HWY_DYNAMIC_DISPATCH(addWordsKernel)(sum, addend, carry, negate);
}

} // namespace lw
#endif
