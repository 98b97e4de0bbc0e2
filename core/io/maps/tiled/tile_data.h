#pragma once

#include "core/base/json.h"
#include "core/grid/tile.h"

namespace lw::io {

/// A map's id for a tile: its tileset's own id, plus that tileset's `firstgid`. 0 is no tile.
using Gid = std::uint32_t;

/// The tiles of a layer, or of one chunk of an infinite map's layer.
struct TileBlock {
    TileRect area;
    /// Row by row, without their flips.
    std::vector<Gid> gids;
};

/// Reads the "data" of `block`, in the encoding and compression of `layer`. Never unpacks more than the area
/// holds.
Result<TileBlock> readTileBlock(const Json& layer, const Json& block, TileRect area);

} // namespace lw::io
