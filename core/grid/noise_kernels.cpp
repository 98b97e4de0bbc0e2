#include "core/grid/noise.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/grid/noise_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using LevelLanes = hn::CappedTag<std::uint16_t, BitPlane::wordBits>;
using Levels = hn::Vec<LevelLanes>;

HWY_INLINE Levels hashLanes(Levels bits) {
    const LevelLanes lanes;
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<8>(bits)), hn::Set(lanes, latticeMultiplier1));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<7>(bits)), hn::Set(lanes, latticeMultiplier2));
    return hn::Xor(bits, hn::ShiftRight<9>(bits));
}

HWY_INLINE BitPlane::Word bitsAbove(Levels levels, Levels cut) {
    std::array<std::uint8_t, sizeof(BitPlane::Word)> bytes{};
    hn::StoreMaskBits(LevelLanes(), hn::Gt(levels, cut), bytes.data());
    BitPlane::Word word = 0;
    hwy::CopyBytes<sizeof word>(bytes.data(), &word);
    return word;
}

/// Blends each lattice row across one vector of columns, into consecutive vectors of `out`.
HWY_INLINE void blendAcross(const NoiseOctave& octave, const OctaveDraw& draw, int column,
                            std::span<const std::uint16_t> rowKeys, std::uint16_t* HWY_RESTRICT out) {
    const LevelLanes lanes;
    const int shifted = column + draw.shift.x;
    const Levels cell = hn::Add(hn::LoadU(lanes, &octave.cell[shifted]), hn::Set(lanes, draw.columnKey));
    const Levels west = hashLanes(cell);
    const Levels east = hashLanes(hn::Add(cell, hn::Set(lanes, 1)));
    const Levels eastWeight = hn::LoadU(lanes, &octave.blend[shifted]);
    const Levels westWeight = hn::Not(eastWeight);
    for (const std::uint16_t rowKey : rowKeys) {
        const Levels key = hn::Set(lanes, rowKey);
        hn::StoreU(hn::Add(hn::MulHigh(hashLanes(hn::Xor(west, key)), westWeight),
                           hn::MulHigh(hashLanes(hn::Xor(east, key)), eastWeight)),
                   lanes, out);
        out += hn::Lanes(lanes);
    }
}

/// One octave's blended lattice rows, with its tables shifted so that they are indexed by y.
struct OctaveRows {
    const std::uint16_t* rows;
    const std::uint16_t* cell;
    const std::uint16_t* above;
    const std::uint16_t* below;

    HWY_INLINE Levels at(int y) const {
        const LevelLanes lanes;
        const std::uint16_t* row = rows + cell[y] * hn::Lanes(lanes);
        return hn::Add(hn::MulHigh(hn::LoadU(lanes, row), hn::Set(lanes, above[y])),
                       hn::MulHigh(hn::LoadU(lanes, row + hn::Lanes(lanes)), hn::Set(lanes, below[y])));
    }
};

template <std::size_t CutCount>
HWY_INLINE void cutColumns(const OctaveRows patches, const OctaveRows detail, int column,
                           const NoiseCut* cuts) {
    const LevelLanes lanes;
    const int strip = column / BitPlane::wordBits;
    const int offset = column % BitPlane::wordBits;
    const int height = cuts->plane->size().height;
    const BitPlane::Word onMap = cuts->plane->stripMask(strip);
    const BitPlane::Word kept = BitPlane::bitsBelow(offset);
    BitPlane::Word* HWY_RESTRICT first = cuts[0].plane->strip(strip);
    BitPlane::Word* second = CutCount == 2 ? cuts[1].plane->strip(strip) : nullptr;
    const Levels firstCut = hn::Set(lanes, cuts[0].level);
    const Levels secondCut = hn::Set(lanes, cuts[CutCount - 1].level);
    for (int y = 0; y < height; ++y) {
        const Levels levels = hn::Add(hn::Add(patches.at(y), detail.at(y)), hn::Set(lanes, 1));
        first[y] = (first[y] & kept) | (bitsAbove(levels, firstCut) << offset & onMap);
        if constexpr (CutCount == 2) {
            second[y] = (second[y] & kept) | (bitsAbove(levels, secondCut) << offset & onMap);
        }
    }
}

void cutNoiseKernel(GridSize size, const std::array<NoiseOctave, 2>& octaves, const NoiseDraw& draw,
                    std::span<const NoiseCut> cuts, NoiseScratch& scratch) {
    const auto width = static_cast<int>(hn::Lanes(LevelLanes()));
    const int maxRows = size.height + 2;
    scratch.latticeRows.resize(2 * maxRows * (width + 1));
    std::array<std::span<std::uint16_t>, 2> rowKeys;
    std::array<std::uint16_t*, 2> rows{};
    std::array<OctaveRows, 2> shifted{};
    for (std::size_t i = 0; i < octaves.size(); ++i) {
        const int shift = draw[i].shift.y;
        rows[i] = &scratch.latticeRows[i * maxRows * width];
        rowKeys[i] = {&scratch.latticeRows[(2 * width + i) * maxRows],
                      octaves[i].cell[size.height - 1 + shift] + 2U};
        for (std::size_t row = 0; row < rowKeys[i].size(); ++row) {
            rowKeys[i][row] = draw[i].keyOfRow(static_cast<int>(row));
        }
        shifted[i] = {rows[i], &octaves[i].cell[shift], &octaves[i].above[shift], &octaves[i].below[shift]};
    }
    for (int column = 0; column < size.width; column += width) {
        blendAcross(octaves[0], draw[0], column, rowKeys[0], rows[0]);
        blendAcross(octaves[1], draw[1], column, rowKeys[1], rows[1]);
        if (cuts.size() == 1) {
            cutColumns<1>(shifted[0], shifted[1], column, cuts.data());
        } else {
            cutColumns<2>(shifted[0], shifted[1], column, cuts.data());
        }
    }
}

} // namespace lw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw {

HWY_EXPORT(cutNoiseKernel); // NOLINT(readability-identifier-naming): the macro names the table.

void NoiseField::cut(const NoiseDraw& draw, std::span<const NoiseCut> cuts, NoiseScratch& scratch) const {
    HWY_DYNAMIC_DISPATCH(cutNoiseKernel)(size_, octaves_, draw, cuts, scratch);
}

} // namespace lw
#endif
