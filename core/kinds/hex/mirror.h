#pragma once

#include "core/kinds/hex/world.h"

// A mirrored world is made as a western half in an empty sea, and then reflected. Both axes, down the middle
// and along the seam, are water.
namespace lw::hexworld {

/// A tile's reflection. One on an axis is its own.
int twinOf(const HexMesh& mesh, int tile);

bool isEastern(const HexMesh& mesh, int tile);

/// Whether something here would be lost with the east, or lie within `radius` of its own reflection.
inline bool crowdsTwin(const World& world, int tile, int radius) {
    return world.westOnly &&
           (isEastern(world.mesh, tile) || world.mesh.distance(tile, twinOf(world.mesh, tile)) <= radius);
}

/// Takes back the shelves that reach over an axis, so that nothing is placed there.
void clearEast(World& world);

/// Makes the east of the west, and lists every start, wonder and city-state a second time.
void reflectWest(World& world);

} // namespace lw::hexworld
