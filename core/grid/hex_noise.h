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
    /// Where a coordinate falls in the lattice; `part` and `blend` are of 1024.
    struct Place {
        int cell = 0;
        int part = 0;
        int blend = 0;
    };

    static Place placeOf(std::int64_t position);
    void addOctave(std::span<int> field, int cells, int strength, RandomStream& stream);

    HexGrid grid_;
    std::vector<Place> columns_;
    std::vector<Tile> gradients_;
    /// Along one row, the noise near each lattice column is its x times the distance, plus its y.
    std::vector<Tile> lines_;
};

} // namespace lw
