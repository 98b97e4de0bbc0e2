#include "core/grid/growth.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/growth_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using GrowthLanes = hn::CappedTag<BitPlane::Word, BitPlane::rowAlignment>;

HWY_INLINE void widenByOneTile(BitPlane& plane) {
    constexpr unsigned lastBit = BitPlane::wordBits - 1;
    const int height = plane.size().height;
    const int strips = plane.stripCount();
    if (strips == 1) {
        const GrowthLanes lanes;
        const auto onMap = hn::Set(lanes, plane.stripMask(0));
        BitPlane::Word* rows = plane.strip(0);
        for (int y = 0; y < height; y += static_cast<int>(hn::Lanes(lanes))) {
            const auto own = hn::LoadU(lanes, rows + y);
            hn::StoreU(hn::And(hn::Or(own, hn::Or(hn::ShiftLeft<1>(own), hn::ShiftRight<1>(own))), onMap),
                       lanes, rows + y);
        }
        return;
    }
    for (int y = 0; y < height; ++y) {
        BitPlane::Word west = 0;
        for (int strip = 0; strip < strips; ++strip) {
            const BitPlane::Word own = plane.strip(strip)[y];
            const BitPlane::Word east = strip + 1 < strips ? plane.strip(strip + 1)[y] : 0;
            plane.strip(strip)[y] =
                (own | own << 1U | own >> 1U | west >> lastBit | east << lastBit) & plane.stripMask(strip);
            west = own;
        }
    }
}

HWY_INLINE void addRows(BitPlane::Word* to, const BitPlane::Word* from, int rows) {
    const GrowthLanes lanes;
    const auto width = static_cast<int>(hn::Lanes(lanes));
    int y = 0;
    for (; y + width <= rows; y += width) {
        hn::StoreU(hn::Or(hn::LoadU(lanes, to + y), hn::LoadU(lanes, from + y)), lanes, to + y);
    }
    for (; y < rows; ++y) {
        to[y] |= from[y];
    }
}

void growByKernel(std::span<const int> reaches, BitPlane& tiles, BitPlane& grown) {
    grown.clear();
    int widened = 0;
    for (auto row = static_cast<int>(reaches.size()) - 1; row >= 0; --row) {
        for (; widened < reaches[row]; ++widened) {
            widenByOneTile(tiles);
        }
        const int rows = tiles.size().height - row;
        for (int strip = 0; strip < tiles.stripCount() && rows > 0; ++strip) {
            addRows(grown.strip(strip), tiles.strip(strip) + row, rows);
            if (row > 0) {
                addRows(grown.strip(strip) + row, tiles.strip(strip), rows);
            }
        }
    }
}

} // namespace lw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw {

HWY_EXPORT(growByKernel); // NOLINT(readability-identifier-naming): the macro names the table.

void growBy(std::span<const int> reaches, BitPlane& tiles, BitPlane& grown) {
    HWY_DYNAMIC_DISPATCH(growByKernel)(reaches, tiles, grown);
}

} // namespace lw
#endif
