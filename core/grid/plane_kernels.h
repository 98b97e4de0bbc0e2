#pragma once

#include "core/grid/bit_plane.h"

#include <span>

// Whole-plane loops, compiled once per instruction set and chosen at run time.
namespace lw {

int countBits(std::span<const BitPlane::Word> words);

/// Adds to `target` the tiles that are in both `source` and `mask`.
void addWhere(BitPlane& target, const BitPlane& source, const BitPlane& mask);

/// One coat of paint: the tiles that it covers, and the plane that receives those still showing.
struct Coat {
    const BitPlane* covers;
    BitPlane* shows;
};

/// Gives each tile of `paintable` to the last of `coats` that covers it, of which there is at least one.
/// Coats may share a `shows` plane, which must start clear. What no coat takes goes to `bare`.
void resolveCoats(std::span<const Coat> coats, const BitPlane& paintable, BitPlane& bare);

/// Takes the tiles of `paintable` that the coat covers out of the planes whose bits are set in `inUse`, and
/// gives them to its own, which is among those.
void layCoat(Coat coat, const BitPlane& paintable, std::span<BitPlane> planes, std::uint64_t inUse);

bool overlap(const BitPlane& one, const BitPlane& other);

} // namespace lw
