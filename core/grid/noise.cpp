#include "core/grid/noise.h"

#include <algorithm>

namespace lw {
namespace {

constexpr std::int64_t fullLevel = 65535;
constexpr std::uint32_t bothHalves = 0x10001;

std::uint16_t scaled(std::uint32_t value, std::uint32_t weight) {
    return static_cast<std::uint16_t>(value * weight >> 16U);
}

std::uint16_t latticeHash(std::uint32_t bits) {
    bits &= 0xFFFFU;
    bits = (bits ^ bits >> 8U) * latticeMultiplier1 & 0xFFFFU;
    bits = (bits ^ bits >> 7U) * latticeMultiplier2 & 0xFFFFU;
    return static_cast<std::uint16_t>(bits ^ bits >> 9U);
}

NoiseOctave octaveTables(GridSize size, int scale, Millionths share) {
    NoiseOctave octave{.scale = scale};
    const auto weight = static_cast<std::uint32_t>(fullLevel * share.count / Millionths::one);
    // Vectors read on to the end of the last strip.
    const int length = std::max(size.width, size.height) + BitPlane::wordBits + 2 * scale;
    for (int position = 0; position < length; ++position) {
        const std::uint16_t blend = smoothBlend(2 * (position % scale) + 1, 2 * scale);
        octave.cell.push_back(static_cast<std::uint16_t>(position / scale));
        octave.blend.push_back(blend);
        octave.above.push_back(scaled(fullLevel - blend, weight) * bothHalves);
        octave.below.push_back(scaled(blend, weight) * bothHalves);
    }
    return octave;
}

} // namespace

NoiseField::NoiseField(GridSize size, const NoiseShape& shape)
    : size_(size), contrast_(shape.contrast),
      octaves_{octaveTables(size, shape.patchScale, Millionths::whole(1) - shape.detailShare),
               octaveTables(size, shape.detailScale, shape.detailShare)} {}

NoiseDraw NoiseField::draw(RandomStream stream) const {
    NoiseDraw draws;
    for (std::size_t i = 0; i < draws.size(); ++i) {
        draws[i].shift.x = stream.below(octaves_[i].scale);
        draws[i].shift.y = stream.below(octaves_[i].scale);
        draws[i].columnKey = static_cast<std::uint16_t>(stream.next());
        draws[i].rowKey = stream.next();
    }
    return draws;
}

NoiseLevel NoiseField::levelFor(Millionths threshold) const {
    if (threshold.count < 0 || threshold.count >= Millionths::one) {
        return threshold.count < 0 ? 0 : fullLevel;
    }
    return static_cast<NoiseLevel>(fullLevel * (contrast_.count + 2 * threshold.count - Millionths::one) /
                                   (2 * contrast_.count));
}

NoiseLevel NoiseField::levelAt(const NoiseDraw& draw, Tile tile) const {
    int level = 1;
    for (std::size_t i = 0; i < draw.size(); ++i) {
        const NoiseOctave& octave = octaves_[i];
        const Tile shifted = tile + draw[i].shift;
        const std::uint16_t west = latticeHash(draw[i].columnKey + octave.cell[shifted.x]);
        const std::uint16_t east = latticeHash(draw[i].columnKey + octave.cell[shifted.x] + 1);
        const auto across = [&](int row) {
            const std::uint16_t key = draw[i].keyOfRow(row);
            return scaled(latticeHash(west ^ key), fullLevel - octave.blend[shifted.x]) +
                   scaled(latticeHash(east ^ key), octave.blend[shifted.x]);
        };
        level += scaled(across(octave.cell[shifted.y]), octave.above[shifted.y] / bothHalves) +
                 scaled(across(octave.cell[shifted.y] + 1), octave.below[shifted.y] / bothHalves);
    }
    return static_cast<NoiseLevel>(level);
}

double NoiseField::valueOf(NoiseLevel level) const {
    return std::clamp(0.5 + (static_cast<double>(level) / fullLevel - 0.5) * contrast_.toDouble(), 0.0, 1.0);
}

} // namespace lw
