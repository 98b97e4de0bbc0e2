#pragma once

#include "core/base/json.h"
#include "core/grid/tile.h"
#include "core/io/files/text_encoding.h"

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
    /// What was assumed or left out, a sentence each.
    std::vector<std::string> notices;
};

struct TileGridOptions {
    Encoding encoding;
    /// Whether an empty cell is known to be a tile, and so no margin.
    bool emptyIsTile = false;
};

/// Reads rows of ids with any usual separator; JSON with rows, or with a width and a flat list; or a Tiled
/// map as TMX or TMJ, where the topmost visible tile wins. The contents decide which it is.
Result<TileGrid> readTileGrid(std::string_view bytes, const TileGridOptions& options = {});

// The formats by themselves, and what they share.
Result<TileGrid> readDelimitedGrid(std::string_view text, bool emptyIsTile);
Result<TileGrid> readJsonGrid(const Json& json);
Result<TileGrid> readTmxGrid(std::string_view text);
Result<TileGrid> readTmjGrid(const Json& json);
Result<void> checkGridSize(long long width, long long height);

struct IdRow {
    std::string place;
    std::vector<std::string> ids;
};
Result<TileGrid> gridOfRows(std::vector<IdRow> rows);
/// A row of one character a tile, or of ids between blanks.
std::vector<std::string> splitUnseparated(std::string_view text);

} // namespace lw::io
