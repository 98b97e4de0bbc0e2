#pragma once

#include <cstdint>

namespace lw {

/// Parts of a lattice cell are in these.
constexpr int hexLatticeUnit = 1024;
/// The kernel reads and writes whole vectors, so each array has this many values more than it needs.
constexpr int hexNoiseSlack = 32;

/// One row of tiles in one octave of HexNoise.
struct HexNoiseRow {
    int width = 0;
    int cells = 0;
    int strength = 0;
    /// Where the row lies between two rows of the lattice.
    int part = 0;
    int blend = 0;
    /// For each of those rows, its gradients' x and y, with the first two again at the end.
    const std::int32_t* aboveX = nullptr;
    const std::int32_t* aboveY = nullptr;
    const std::int32_t* belowX = nullptr;
    const std::int32_t* belowY = nullptr;
    /// Where each tile lies along them. The cell grows by at most one from tile to tile.
    const std::int32_t* columnCells = nullptr;
    const std::int32_t* columnParts = nullptr;
    const std::int32_t* columnBlends = nullptr;
    /// Scratch: near each lattice column, the noise is the slope times the distance, plus the level.
    std::int32_t* slopes = nullptr;
    std::int32_t* levels = nullptr;
    std::int32_t* sums = nullptr;
};

void addHexNoiseRow(const HexNoiseRow& row);

} // namespace lw
