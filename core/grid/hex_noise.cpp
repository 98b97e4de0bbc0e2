#include "core/grid/hex_noise.h"

#include "core/grid/hex_noise_kernels.h"
#include "core/grid/noise.h"

namespace lw {
namespace {

/// Of length 64, and none along an axis, which would show as straight coasts.
constexpr std::array<Tile, 8> latticeGradients{
    {{59, 24}, {24, 59}, {-24, 59}, {-59, 24}, {-59, -24}, {-24, -59}, {24, -59}, {59, -24}}};

constexpr auto latticeBlends = [] {
    std::array<std::int16_t, hexLatticeUnit> blends{};
    for (int part = 0; part < hexLatticeUnit; ++part) {
        blends[part] = static_cast<std::int16_t>(smoothBlend(part, hexLatticeUnit) / 64);
    }
    return blends;
}();

} // namespace

HexNoise::HexNoise(const HexGrid& grid)
    : grid_(grid), stride_(grid.size.width + hexNoiseSlack), slopes_(stride_), levels_(stride_) {
    columns_.fill({slopes_, slopes_, slopes_});
}

void HexNoise::fill(std::span<int> field, const HexNoiseShape& shape, RandomStream stream) {
    const auto [width, height] = grid_.size;
    sums_.assign(static_cast<std::size_t>(stride_) * height, 0);
    int cells = std::max((width + shape.wavelength / 2) / std::max(shape.wavelength, 1), 2);
    int strength = 256;
    for (int octave = 0; octave < shape.octaves && cells <= width; ++octave) {
        addOctave(cells, strength, stream);
        cells *= 2;
        strength = strength * shape.persistence / 100;
    }
    for (std::ptrdiff_t y = 0; y < height; ++y) {
        std::copy_n(sums_.begin() + y * stride_, width, field.begin() + y * width);
    }
}

void HexNoise::addOctave(int cells, int strength, RandomStream& stream) {
    const auto [width, height] = grid_.size;
    const int shiftX = stream.below(hexLatticeUnit);
    const int shiftY = stream.below(hexLatticeUnit);
    const auto positionOf = [cells, across = width](int units, int shift) {
        return units * cells * (hexLatticeUnit / hexPitch) / across + shift;
    };
    for (const int shifted : {0, 1}) {
        Columns& columns = columns_[shifted];
        for (int x = 0; x < width; ++x) {
            const int position = positionOf((2 * x + shifted) * hexPitch / 2, shiftX);
            columns.cells[x] = position / hexLatticeUnit;
            columns.parts[x] = position % hexLatticeUnit;
            columns.blends[x] = latticeBlends[position % hexLatticeUnit];
        }
        std::fill(columns.cells.begin() + width, columns.cells.end(), columns.cells[width - 1]);
    }
    drawGradients(cells, positionOf((height - 1) * hexRowPitch, shiftY) / hexLatticeUnit + 2, stream);
    for (int y = 0; y < height; ++y) {
        const int position = positionOf(y * hexRowPitch, shiftY);
        const int above = position / hexLatticeUnit * (cells + 2);
        const Columns& columns = columns_[grid_.halfColumn({0, y})];
        addHexNoiseRow({.width = width,
                        .cells = cells,
                        .strength = strength,
                        .part = position % hexLatticeUnit,
                        .blend = latticeBlends[position % hexLatticeUnit],
                        .aboveX = &gradientsX_[above],
                        .aboveY = &gradientsY_[above],
                        .belowX = &gradientsX_[above + cells + 2],
                        .belowY = &gradientsY_[above + cells + 2],
                        .columnCells = columns.cells.data(),
                        .columnParts = columns.parts.data(),
                        .columnBlends = columns.blends.data(),
                        .slopes = slopes_.data(),
                        .levels = levels_.data(),
                        .sums = &sums_[y * stride_]});
    }
}

void HexNoise::drawGradients(int cells, int rows, RandomStream& stream) {
    gradientsX_.resize(std::max<std::size_t>(gradientsX_.size(), rows * (cells + 2) + hexNoiseSlack));
    gradientsY_.resize(gradientsX_.size());
    for (int first = 0; first < rows * (cells + 2); first += cells + 2) {
        for (int cell = first; cell < first + cells; ++cell) {
            const Tile gradient = latticeGradients[stream.below(latticeGradients.size())];
            gradientsX_[cell] = gradient.x;
            gradientsY_[cell] = gradient.y;
        }
        for (const int cell : {first, first + 1}) {
            gradientsX_[cell + cells] = gradientsX_[cell];
            gradientsY_[cell + cells] = gradientsY_[cell];
        }
    }
}

} // namespace lw
