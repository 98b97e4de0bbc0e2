#include "core/grid/plane_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/plane_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using WordLanes = hn::CappedTag<BitPlane::Word, BitPlane::rowAlignment>;

int countBitsKernel(const BitPlane::Word* words, std::size_t size) {
    // The processor's own count of one word beats counting a vector's in steps.
    std::size_t sum = 0;
    for (std::size_t i = 0; i < size; i += BitPlane::rowAlignment) {
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < BitPlane::rowAlignment; ++row) {
            sum += hwy::PopCount(words[i + row]);
        }
    }
    return static_cast<int>(sum);
}

void addWhereKernel(BitPlane& target, const BitPlane& source, const BitPlane& mask) {
    const WordLanes lanes;
    const std::span words = target.words();
    const BitPlane::Word* added = source.words().data();
    const BitPlane::Word* allowed = mask.words().data();
    for (std::size_t i = 0; i < words.size(); i += hn::Lanes(lanes)) {
        hn::StoreU(hn::OrAnd(hn::LoadU(lanes, &words[i]), hn::LoadU(lanes, added + i),
                             hn::LoadU(lanes, allowed + i)),
                   lanes, &words[i]);
    }
}

void resolveCoatsKernel(std::span<const Coat> coats, const BitPlane& paintable, BitPlane& bare) {
    const WordLanes lanes;
    const std::size_t size = paintable.words().size();
    const BitPlane::Word* open = paintable.words().data();
    BitPlane::Word* stillOpen = bare.words().data();
    for (std::size_t left = coats.size(); left > 0; --left) {
        const Coat& coat = coats[left - 1];
        const BitPlane::Word* covers = coat.covers->words().data();
        BitPlane::Word* shows = coat.shows->words().data();
        for (std::size_t i = 0; i < size; i += hn::Lanes(lanes)) {
            const auto free = hn::LoadU(lanes, open + i);
            const auto taken = hn::And(free, hn::LoadU(lanes, covers + i));
            hn::StoreU(hn::Or(hn::LoadU(lanes, shows + i), taken), lanes, shows + i);
            hn::StoreU(hn::Xor(free, taken), lanes, stillOpen + i);
        }
        open = stillOpen;
    }
}

void layCoatKernel(Coat coat, const BitPlane& paintable, std::span<BitPlane> planes, std::uint64_t inUse) {
    const WordLanes lanes;
    const std::size_t size = paintable.words().size();
    const BitPlane::Word* open = paintable.words().data();
    const BitPlane::Word* covers = coat.covers->words().data();
    for (; inUse != 0; inUse &= inUse - 1) {
        BitPlane& plane = planes[std::countr_zero(inUse)];
        BitPlane::Word* words = plane.words().data();
        const bool gains = &plane == coat.shows;
        for (std::size_t i = 0; i < size; i += hn::Lanes(lanes)) {
            const auto taken = hn::And(hn::LoadU(lanes, open + i), hn::LoadU(lanes, covers + i));
            const auto own = hn::LoadU(lanes, words + i);
            hn::StoreU(gains ? hn::Or(own, taken) : hn::AndNot(taken, own), lanes, words + i);
        }
    }
}

bool overlapKernel(const BitPlane::Word* one, const BitPlane::Word* other, std::size_t size) {
    const WordLanes lanes;
    auto shared = hn::Zero(lanes);
    for (std::size_t i = 0; i < size; i += hn::Lanes(lanes)) {
        shared = hn::OrAnd(shared, hn::LoadU(lanes, one + i), hn::LoadU(lanes, other + i));
    }
    return !hn::AllTrue(lanes, hn::Eq(shared, hn::Zero(lanes)));
}

} // namespace lw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw {

// NOLINTBEGIN(readability-identifier-naming): the macro names the tables.
HWY_EXPORT(countBitsKernel);
HWY_EXPORT(addWhereKernel);
HWY_EXPORT(resolveCoatsKernel);
HWY_EXPORT(layCoatKernel);
HWY_EXPORT(overlapKernel);
// NOLINTEND(readability-identifier-naming)

int countBits(std::span<const BitPlane::Word> words) {
    return HWY_DYNAMIC_DISPATCH(countBitsKernel)(words.data(), words.size());
}

void addWhere(BitPlane& target, const BitPlane& source, const BitPlane& mask) {
    HWY_DYNAMIC_DISPATCH(addWhereKernel)(target, source, mask);
}

void resolveCoats(std::span<const Coat> coats, const BitPlane& paintable, BitPlane& bare) {
    HWY_DYNAMIC_DISPATCH(resolveCoatsKernel)(coats, paintable, bare);
}

void layCoat(Coat coat, const BitPlane& paintable, std::span<BitPlane> planes, std::uint64_t inUse) {
    HWY_DYNAMIC_DISPATCH(layCoatKernel)(coat, paintable, planes, inUse);
}

bool overlap(const BitPlane& one, const BitPlane& other) {
    return HWY_DYNAMIC_DISPATCH(overlapKernel)(one.words().data(), other.words().data(), one.words().size());
}

} // namespace lw
#endif
