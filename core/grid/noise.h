#pragma once

#include "core/base/millionths.h"
#include "core/base/random.h"
#include "core/grid/bit_plane.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// Two octaves of smooth value noise in 16-bit integers. Interpolation is separable: each lattice row is
// blended across once, and each tile then blends two such rows.
namespace lw {

struct NoiseShape {
    /// Tiles between lattice points, for the broad patches and for their ragged edges.
    int patchScale = 8;
    int detailScale = 3;
    Millionths detailShare;
    /// Spreads values away from 0.5; blending alone would seldom come near 0 or 1.
    Millionths contrast = Millionths::whole(1);
};

/// Noise before contrast, from 1 to 65535.
using NoiseLevel = std::uint16_t;

/// The seed-independent tables of one octave, indexed by tile coordinate plus the seed's shift.
struct NoiseOctave {
    int scale = 1;
    std::vector<std::uint16_t> cell;
    /// The weight of the next lattice point, of 65535.
    std::vector<std::uint16_t> blend;
    /// The weights of the lattice rows above and below, times the octave's share. Each is held twice over,
    /// since processors spread 32 bits across a vector more cheaply than 16.
    std::vector<std::uint32_t> above;
    std::vector<std::uint32_t> below;
};

/// What a seed decides about one octave. The shift keeps the lattice from showing in surveys.
struct OctaveDraw {
    Tile shift;
    std::uint16_t columnKey = 0;
    std::uint64_t rowKey = 0;

    std::uint16_t keyOfRow(int row) const { return static_cast<std::uint16_t>(scramble(rowKey + row)); }
};

using NoiseDraw = std::array<OctaveDraw, 2>;

/// Asks for the tiles whose level exceeds `level`.
struct NoiseCut {
    NoiseLevel level;
    BitPlane* plane;
};

/// Working memory for NoiseField::cut; one per thread.
struct NoiseScratch {
    std::vector<std::uint16_t> rowKeys;
    std::array<std::vector<std::uint16_t>, 2> latticeRows;
};

class NoiseField {
public:
    NoiseField(GridSize size, const NoiseShape& shape);

    NoiseDraw draw(RandomStream stream) const;

    /// The level that a tile must exceed for its value to exceed `threshold`.
    NoiseLevel levelFor(Millionths threshold) const;

    /// Overwrites the planes of one or two cuts, with vector instructions.
    void cut(const NoiseDraw& draw, std::span<const NoiseCut> cuts, NoiseScratch& scratch) const;

    /// One tile's level, the slow way.
    NoiseLevel levelAt(const NoiseDraw& draw, Tile tile) const;
    /// A level as a value from 0 to 1, for display.
    double valueOf(NoiseLevel level) const;

private:
    GridSize size_;
    Millionths contrast_;
    std::array<NoiseOctave, 2> octaves_;
};

/// Smoothstep of part / whole, from 0 to 65535.
constexpr std::uint16_t smoothBlend(std::int64_t part, std::int64_t whole) {
    return static_cast<std::uint16_t>(65535 * part * part * (3 * whole - 2 * part) / (whole * whole * whole));
}

/// The multipliers of the 16-bit xorshift-multiply hash that gives lattice values.
constexpr std::uint16_t latticeMultiplier1 = 0x88B5;
constexpr std::uint16_t latticeMultiplier2 = 0xDB2D;

} // namespace lw
