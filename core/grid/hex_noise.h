#pragma once

#include "core/base/random.h"
#include "core/grid/hex.h"

#include <span>
#include <vector>

namespace lw {

/// The distance between neighbouring hexes' centres, and between rows, in the units of hexCentre.
constexpr int hexPitch = 256;
constexpr int hexRowPitch = 222;

constexpr Tile hexCentre(const HexGrid& grid, Tile tile) {
    return {grid.halfColumn(tile) * hexPitch / 2, tile.y * hexRowPitch};
}

struct HexNoiseShape {
    /// About how many tiles lie between the broadest octave's lattice points.
    int wavelength = 8;
    int octaves = 1;
    /// Each octave's strength, in hundredths of the one before.
    int persistence = 50;
};

/// Gradient noise in integers that joins up from east to west, which NoiseField doesn't. It owns its
/// scratch memory; one per thread.
class HexNoise {
public:
    explicit HexNoise(const HexGrid& grid);

    /// One value a tile, centred on 0. The first octave's standard deviation is about 250.
    void fill(std::span<int> field, const HexNoiseShape& shape, RandomStream stream);

private:
    /// For the tiles of one row.
    struct Columns {
        std::vector<std::int32_t> cells;
        std::vector<std::int32_t> parts;
        std::vector<std::int32_t> blends;
    };

    void addOctave(int cells, int strength, RandomStream& stream);
    void drawGradients(int cells, int rows, RandomStream& stream);

    HexGrid grid_;
    int stride_;
    /// Of the rows that aren't shifted, and of those that are.
    std::array<Columns, 2> columns_;
    std::vector<std::int32_t> gradientsX_;
    std::vector<std::int32_t> gradientsY_;
    std::vector<std::int32_t> slopes_;
    std::vector<std::int32_t> levels_;
    std::vector<std::int32_t> sums_;
};

} // namespace lw
