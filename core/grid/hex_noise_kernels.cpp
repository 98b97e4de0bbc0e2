#include "core/grid/hex_noise_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/hex_noise_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using HexLanes = hn::CappedTag<std::int32_t, hexNoiseSlack / 2>;

/// Towards zero, as the division of integers rounds.
HWY_INLINE hn::Vec<HexLanes> inLatticeUnits(hn::Vec<HexLanes> value) {
    const auto bias = hn::And(hn::BroadcastSignBit(value), hn::Set(HexLanes(), hexLatticeUnit - 1));
    return hn::ShiftRight<10>(hn::Add(value, bias));
}

void addHexNoiseRowKernel(const HexNoiseRow& given) {
    // A copy, which the stores below can't alias.
    const HexNoiseRow row = given;
    const HexLanes lanes;
    const auto step = static_cast<int>(hn::Lanes(lanes));
    const int rest = hexLatticeUnit - row.blend;
    for (int cell = 0; cell < row.cells + 2; cell += step) {
        const auto aboveX = hn::Mul(hn::LoadU(lanes, row.aboveX + cell), hn::Set(lanes, rest));
        const auto belowX = hn::Mul(hn::LoadU(lanes, row.belowX + cell), hn::Set(lanes, row.blend));
        const auto aboveY = hn::Mul(hn::LoadU(lanes, row.aboveY + cell), hn::Set(lanes, row.part * rest));
        const auto belowY = hn::Mul(hn::LoadU(lanes, row.belowY + cell),
                                    hn::Set(lanes, (row.part - hexLatticeUnit) * row.blend));
        hn::StoreU(inLatticeUnits(hn::Add(aboveX, belowX)), lanes, row.slopes + cell);
        hn::StoreU(inLatticeUnits(hn::Add(aboveY, belowY)), lanes, row.levels + cell);
    }
    for (int x = 0; x < row.width; x += step) {
        const int first = row.columnCells[x];
        const auto cell =
            hn::IndicesFromVec(lanes, hn::Sub(hn::LoadU(lanes, row.columnCells + x), hn::Set(lanes, first)));
        const auto part = hn::LoadU(lanes, row.columnParts + x);
        const auto west =
            hn::Add(hn::Mul(hn::TableLookupLanes(hn::LoadU(lanes, row.slopes + first), cell), part),
                    hn::TableLookupLanes(hn::LoadU(lanes, row.levels + first), cell));
        const auto east =
            hn::Add(hn::Mul(hn::TableLookupLanes(hn::LoadU(lanes, row.slopes + first + 1), cell),
                            hn::Sub(part, hn::Set(lanes, hexLatticeUnit))),
                    hn::TableLookupLanes(hn::LoadU(lanes, row.levels + first + 1), cell));
        const auto blended = hn::Add(
            west, hn::ShiftRight<10>(hn::Mul(hn::Sub(east, west), hn::LoadU(lanes, row.columnBlends + x))));
        const auto scaled = hn::ShiftRight<14>(hn::Mul(blended, hn::Set(lanes, row.strength)));
        hn::StoreU(hn::Add(hn::LoadU(lanes, row.sums + x), scaled), lanes, row.sums + x);
    }
}

} // namespace lw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw {

// NOLINTNEXTLINE(readability-identifier-naming): the macro names the table.
HWY_EXPORT(addHexNoiseRowKernel);

void addHexNoiseRow(const HexNoiseRow& row) {
    HWY_DYNAMIC_DISPATCH(addHexNoiseRowKernel)(row);
}

} // namespace lw
#endif
