#pragma once

#include "core/base/json.h"
#include "core/grid/tile.h"

#include <map>

namespace lw::io {

/// A map from another program, in that program's own tile ids.
struct TileGrid {
    static constexpr int maxSide = 256;
    static constexpr std::size_t maxIds = 256;

    GridSize size;
    /// Row by row, north first. An empty id is an empty tile.
    std::vector<std::string> tiles;
    /// What the file calls some of its ids.
    std::map<std::string, std::string> names;
    /// The biome that the file names, if it does.
    std::string biome;
};

/// Reads rows of ids with any usual separator; JSON with rows, or with a width and a flat list; or a Tiled
/// map as TMX or TMJ, where the topmost visible tile wins. The contents decide which it is.
Result<TileGrid> readTileGrid(std::string_view bytes);

// The formats by themselves, and what they share.
Result<TileGrid> readDelimitedGrid(std::string_view text);
Result<TileGrid> readJsonGrid(const Json& json);
Result<TileGrid> readTmxGrid(std::string_view text);
Result<TileGrid> readTmjGrid(const Json& json);
Result<void> checkGridSize(long long width, long long height);

} // namespace lw::io
