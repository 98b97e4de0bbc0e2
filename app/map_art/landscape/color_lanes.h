// Highway reads this once for each instruction set.
#if defined(LANDWRIGHT_COLOR_LANES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LANDWRIGHT_COLOR_LANES_H
#undef LANDWRIGHT_COLOR_LANES_H
#else
#define LANDWRIGHT_COLOR_LANES_H
#endif

#include "app/map_art/landscape/batch.h"
#include "app/map_art/landscape/color_blend.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::app::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using RealLanes = hn::CappedTag<float, batchSize>;
using WholeLanes = hn::RebindToSigned<RealLanes>;
using ColorLanes = hn::RebindToUnsigned<RealLanes>;
using Reals = hn::Vec<RealLanes>;
using Wholes = hn::Vec<WholeLanes>;
using Colors = hn::Vec<ColorLanes>;

inline constexpr int laneCount = static_cast<int>(hn::MaxLanes(RealLanes()));

HWY_INLINE Reals reals(float value) {
    return hn::Set(RealLanes(), value);
}

HWY_INLINE Wholes wholes(int value) {
    return hn::Set(WholeLanes(), value);
}

HWY_INLINE Colors colors(std::uint32_t value) {
    return hn::Set(ColorLanes(), value);
}

/// 0, 1, 2 and so on. Highway's own Iota is built up in memory each time.
HWY_INLINE Reals laneNumbers() {
    static constexpr Batch<float> numbers{0, 1, 2, 3, 4, 5, 6, 7};
    return hn::LoadU(RealLanes(), numbers.data());
}

HWY_INLINE Wholes truncated(Reals values) {
    return hn::ConvertTo(WholeLanes(), values);
}

template <class Integers>
HWY_INLINE Reals asReals(Integers values) {
    return hn::ConvertTo(RealLanes(), hn::BitCast(WholeLanes(), values));
}

HWY_INLINE Reals clamped(Reals values, float least, float most) {
    return hn::Min(hn::Max(values, reals(least)), reals(most));
}

HWY_INLINE Reals between(Reals from, Reals to, Reals share) {
    return from + (to - from) * share;
}

/// From 0..1 to 0..wholeShare.
HWY_INLINE Colors sharesOf(Reals shares) {
    return hn::BitCast(ColorLanes(), truncated(shares * reals(wholeShare)));
}

HWY_INLINE Colors lowPair(Colors value) {
    return hn::And(value, colors(alternateBytes));
}

HWY_INLINE Colors highPair(Colors value) {
    return lowPair(hn::ShiftRight<8>(value));
}

/// Each of the two keeps eight bits of fraction.
HWY_INLINE Colors finePair(Colors from, Colors to, Colors share) {
    return hn::ShiftLeft<8>(from) + hn::Mul(to - from, share);
}

HWY_INLINE Colors joinedPairs(Colors fineLow, Colors fineHigh) {
    return hn::Or(highPair(fineLow), hn::AndNot(colors(alternateBytes), fineHigh));
}

HWY_INLINE Colors blended(Colors from, Colors to, Colors share) {
    return joinedPairs(finePair(lowPair(from), lowPair(to), share),
                       finePair(highPair(from), highPair(to), share));
}

template <class Mask>
HWY_INLINE Colors chosen(Mask where, Colors yes, Colors no) {
    return hn::IfThenElse(hn::RebindMask(ColorLanes(), where), yes, no);
}

} // namespace lw::app::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
