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

HWY_INLINE Levels spread(std::uint32_t doubledWeight) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(LevelLanes(), static_cast<std::uint16_t>(doubledWeight));
#else
    return hn::BitCast(LevelLanes(), hn::Set(hn::Repartition<std::uint32_t, LevelLanes>(), doubledWeight));
#endif
}

/// Writes a bit for each lane into `word` from bit `offset` on. Vectors must come from west to east.
HWY_INLINE void storeBits(hn::Mask<LevelLanes> mask, int offset, BitPlane::Word& word) {
    const LevelLanes lanes;
    if (std::endian::native == std::endian::little && hn::Lanes(lanes) >= 8) {
        hn::StoreMaskBits(lanes, mask, reinterpret_cast<std::uint8_t*>(&word) + offset / 8);
        return;
    }
    std::array<std::uint8_t, sizeof word> bytes{};
    hn::StoreMaskBits(lanes, mask, bytes.data());
    word &= BitPlane::bitsBelow(offset);
    for (std::size_t i = 0; 8 * i < hn::Lanes(lanes); ++i) {
        word |= BitPlane::Word{bytes[i]} << (offset + 8 * i);
    }
}

/// One octave's lattice rows, each blended across, with its tables shifted so that they are indexed by y.
struct OctaveRows {
    const std::uint16_t* rows;
    std::size_t stride;
    const std::uint16_t* cell;
    const std::uint32_t* above;
    const std::uint32_t* below;

    HWY_INLINE Levels at(int column, int y) const {
        const LevelLanes lanes;
        const std::uint16_t* row = rows + column + cell[y] * stride;
        return hn::Add(hn::MulHigh(hn::Load(lanes, row), spread(above[y])),
                       hn::MulHigh(hn::Load(lanes, row + stride), spread(below[y])));
    }
};

HWY_INLINE OctaveRows blendAcross(GridSize size, const NoiseOctave& octave, const OctaveDraw& draw,
                                  std::vector<std::uint16_t>& rowKeys, std::vector<std::uint16_t>& memory) {
    const LevelLanes lanes;
    const auto width = static_cast<int>(hn::Lanes(lanes));
    const int scale = octave.scale;
    const std::size_t stride = hwy::RoundUpTo(size.width + scale, width);
    const std::size_t rowCount = octave.cell[size.height - 1 + draw.shift.y] + 2U;
    // Sized for any shift, with room to align the first row and to read past the last.
    rowKeys.resize(size.height + 2);
    memory.resize(std::max(memory.size(), (size.height / scale + 3) * stride + 2 * width));
    const std::size_t misalignment =
        reinterpret_cast<std::uintptr_t>(memory.data()) / sizeof(std::uint16_t) % width;
    std::uint16_t* const rows = memory.data() + (width - misalignment);

    for (std::size_t row = 0; row < rowCount; ++row) {
        rowKeys[row] = draw.keyOfRow(static_cast<int>(row));
    }
    // Each column first gets the lattice value to its west. The one to its east is then `scale` columns on.
    const std::uint16_t* const keys = rowKeys.data();
    for (std::size_t column = 0; column < stride; column += width) {
        const Levels west = hashLanes(
            hn::Add(hn::LoadU(lanes, &octave.cell[column + draw.shift.x]), hn::Set(lanes, draw.columnKey)));
        for (std::size_t row = 0; row < rowCount; ++row) {
            hn::Store(hashLanes(hn::Xor(west, hn::Set(lanes, keys[row]))), lanes,
                      rows + row * stride + column);
        }
    }
    for (int column = 0; column < size.width; column += width) {
        const Levels eastWeight = hn::LoadU(lanes, &octave.blend[column + draw.shift.x]);
        const Levels westWeight = hn::Not(eastWeight);
        for (std::size_t row = 0; row < rowCount; ++row) {
            std::uint16_t* values = rows + row * stride + column;
            hn::Store(hn::Add(hn::MulHigh(hn::Load(lanes, values), westWeight),
                              hn::MulHigh(hn::LoadU(lanes, values + scale), eastWeight)),
                      lanes, values);
        }
    }
    return {rows, stride, &octave.cell[draw.shift.y], &octave.above[draw.shift.y],
            &octave.below[draw.shift.y]};
}

/// A level is the octaves' sum plus one, so this marks the tiles that do not exceed a cut.
template <std::size_t CutCount>
HWY_INLINE void markBelowCuts(const OctaveRows patches, const OctaveRows detail, int column,
                              const NoiseCut* cuts) {
    const LevelLanes lanes;
    const int strip = column / BitPlane::wordBits;
    const int offset = column % BitPlane::wordBits;
    const int height = cuts->plane->size().height;
    BitPlane::Word* first = cuts[0].plane->strip(strip);
    BitPlane::Word* second = cuts[CutCount - 1].plane->strip(strip);
    const Levels firstCut = hn::Set(lanes, cuts[0].level);
    const Levels secondCut = hn::Set(lanes, cuts[CutCount - 1].level);
    for (int y = 0; y < height; ++y) {
        const Levels sum = hn::Add(patches.at(column, y), detail.at(column, y));
        storeBits(hn::Gt(firstCut, sum), offset, first[y]);
        if constexpr (CutCount == 2) {
            storeBits(hn::Gt(secondCut, sum), offset, second[y]);
        }
    }
}

HWY_INLINE void invertPlane(BitPlane& plane) {
    const hn::CappedTag<BitPlane::Word, BitPlane::rowAlignment> lanes;
    const int height = plane.size().height;
    for (int strip = 0; strip < plane.stripCount(); ++strip) {
        BitPlane::Word* rows = plane.strip(strip);
        const auto onMap = hn::Set(lanes, plane.stripMask(strip));
        int y = 0;
        for (; y < height; y += static_cast<int>(hn::Lanes(lanes))) {
            hn::StoreU(hn::AndNot(hn::LoadU(lanes, rows + y), onMap), lanes, rows + y);
        }
        std::fill(rows + height, rows + y, 0);
    }
}

void cutNoiseKernel(GridSize size, const std::array<NoiseOctave, 2>& octaves, const NoiseDraw& draw,
                    std::span<const NoiseCut> cuts, NoiseScratch& scratch) {
    const OctaveRows patches =
        blendAcross(size, octaves[0], draw[0], scratch.rowKeys, scratch.latticeRows[0]);
    const OctaveRows detail = blendAcross(size, octaves[1], draw[1], scratch.rowKeys, scratch.latticeRows[1]);
    for (int column = 0; column < size.width; column += static_cast<int>(hn::Lanes(LevelLanes()))) {
        if (cuts.size() == 1) {
            markBelowCuts<1>(patches, detail, column, cuts.data());
        } else {
            markBelowCuts<2>(patches, detail, column, cuts.data());
        }
    }
    for (const NoiseCut& cut : cuts) {
        invertPlane(*cut.plane);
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
