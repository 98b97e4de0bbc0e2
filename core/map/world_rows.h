#pragma once

#include "core/map/world_editing.h"

// A world's layers as a project holds them: one text a row, of words in runs. "3*_ 2*grass hill" is three
// tiles left alone, two of grass and a hill; "-" takes away what a tile had.
namespace lw {

/// The layers in which `state` differs from `under`, by id.
Json layersJson(const WorldState& state, const WorldState& under);

/// Lays them over `state`, which has its size.
void readLayers(const Reader& in, const WorldSchema& schema, WorldState& state);

} // namespace lw
