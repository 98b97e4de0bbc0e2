#include "core/grid/hex_noise.h"

#include "core/grid/noise.h"

namespace lw {
namespace {

constexpr int latticeUnit = 1024;

/// Of length 64, and none along an axis, which would show as straight coasts.
constexpr std::array<Tile, 8> latticeGradients{
    {{59, 24}, {24, 59}, {-24, 59}, {-59, 24}, {-59, -24}, {-24, -59}, {24, -59}, {59, -24}}};

} // namespace

HexNoise::HexNoise(const HexGrid& grid) : grid_(grid), columns_(2 * grid.size.width) {}

HexNoise::Place HexNoise::placeOf(std::int64_t position) {
    const int part = static_cast<int>(position % latticeUnit);
    return {static_cast<int>(position / latticeUnit), part, smoothBlend(part, latticeUnit) / 64};
}

void HexNoise::fill(std::span<int> field, const HexNoiseShape& shape, RandomStream stream) {
    std::ranges::fill(field, 0);
    int cells = std::max((grid_.size.width + shape.wavelength / 2) / std::max(shape.wavelength, 1), 2);
    int strength = 256;
    for (int octave = 0; octave < shape.octaves && cells <= grid_.size.width; ++octave) {
        addOctave(field, cells, strength, stream);
        cells *= 2;
        strength = strength * shape.persistence / 100;
    }
}

void HexNoise::addOctave(std::span<int> field, int cells, int strength, RandomStream& stream) {
    const auto [width, height] = grid_.size;
    const int shiftX = stream.below(latticeUnit);
    const int shiftY = stream.below(latticeUnit);
    const auto place = [&, span = hexPitch * width](std::int64_t units, int shift) {
        return placeOf(units * cells * latticeUnit / span + shift);
    };
    for (int half = 0; half < 2 * width; ++half) {
        columns_[half] = place(half * hexPitch / 2, shiftX);
    }
    gradients_.resize((place((height - 1) * hexRowPitch, shiftY).cell + 2) * cells);
    for (Tile& gradient : gradients_) {
        gradient = latticeGradients[stream.below(latticeGradients.size())];
    }
    lines_.resize(cells + 2);
    for (int y = 0; y < height; ++y) {
        const Place row = place(y * hexRowPitch, shiftY);
        for (int cell = 0; cell < cells; ++cell) {
            const Tile above = gradients_[row.cell * cells + cell];
            const Tile below = gradients_[(row.cell + 1) * cells + cell];
            const int rest = latticeUnit - row.blend;
            lines_[cell] = {(above.x * rest + below.x * row.blend) / latticeUnit,
                            (above.y * row.part * rest + below.y * (row.part - latticeUnit) * row.blend) /
                                latticeUnit};
        }
        lines_[cells] = lines_[0];
        lines_[cells + 1] = lines_[1];
        const Place* column = &columns_[grid_.halfColumn({0, y})];
        for (int x = 0; x < width; ++x) {
            const auto [cell, part, blend] = column[2 * x];
            const int west = lines_[cell].x * part + lines_[cell].y;
            const int east = lines_[cell + 1].x * (part - latticeUnit) + lines_[cell + 1].y;
            field[y * width + x] += (west + ((east - west) * blend >> 10)) * strength >> 14;
        }
    }
}

} // namespace lw
