#pragma once

#include "core/base/json.h"
#include "core/grid/tile.h"
#include "core/io/files/text_encoding.h"
#include "core/io/maps/tileset.h"
#include "core/map/map.h"

#include <map>

namespace lw::io {

/// Where one of a map's ids comes from.
struct TileOrigin {
    /// The name of its tileset or IntGrid layer, and its id there.
    std::string set;
    std::string idInSet;
    /// What a terrain set calls it.
    std::string terrain;
    std::optional<TilePicture> picture;
    std::optional<Color> color;
};

/// Something that stands on a map and may be a building.
struct GridObject {
    /// Whatever might say what it is, the surest first.
    std::vector<std::string> names;
    TileRect area;
    /// Whether the file calls it a building, known or not.
    bool isBuilding = false;
};

/// Whose ids a map has.
enum class IdOwner { File, Tiled, Ldtk };

struct GridLayer {
    std::string name;
    bool read = false;
};

/// A map from another program, in that program's own tile ids.
struct TileGrid {
    static constexpr int maxSide = 256;
    static constexpr std::size_t maxIds = 4096;

    GridSize size;
    /// Row by row, north first. An empty id is an empty tile.
    std::vector<std::string> tiles;
    /// What the file calls some of its ids.
    std::map<std::string, std::string> names;
    /// The biome that the file names, if it does.
    std::string biome;
    /// What was assumed or left out, a sentence each.
    std::vector<std::string> notices;

    IdOwner owner = IdOwner::File;
    std::map<std::string, TileOrigin> origins;
    /// The lowest tile of each place, which shows through the top one. Empty for a map without layers.
    std::vector<std::string> lowest;
    /// The lowest first.
    std::vector<GridLayer> layers;
    std::vector<std::string> levels;
    std::string level;
    /// What a layout that was exported has besides its tiles.
    std::vector<GridObject> objects;
    std::optional<Seed> seed;
    WalkRules walk;

    /// Lays a layer's tile over those of the layers beneath.
    void cover(Tile tile, const std::string& id);
};

struct TileGridOptions {
    Encoding encoding;
    /// Whether an empty cell is known to be a tile, and so no margin.
    bool emptyIsTile = false;
    /// The names of the layers to read, in place of the visible ones.
    std::vector<std::string> layers;
    /// Of an LDtk project, in place of the first.
    std::optional<std::string> level;
    /// Where the map's tilesets, pictures and levels are looked for.
    std::optional<std::string> folder;
};

/// Reads rows of ids with any usual separator; JSON with rows, or with a width and a flat list; a Tiled
/// map as TMX or TMJ; or an LDtk level. The topmost tile of the layers that are read wins. The contents
/// decide which it is.
Result<TileGrid> readTileGrid(std::string_view bytes, const TileGridOptions& options = {});

// The formats by themselves, and what they share.
Result<TileGrid> readDelimitedGrid(std::string_view text, bool emptyIsTile);
Result<TileGrid> readJsonGrid(const Json& json);
Result<TileGrid> readTiledGrid(const Json& json, const TileGridOptions& options);
Result<TileGrid> readLdtkGrid(const Json& json, const TileGridOptions& options);
bool isLdtk(const Json& json);
/// Marks the layers with these names as the ones to read; without names, changes nothing. Layers that share a
/// name are numbered first.
Result<void> chooseLayers(std::vector<GridLayer>& layers, const std::vector<std::string>& names);
Result<void> checkGridSize(long long width, long long height);

struct IdRow {
    std::string place;
    std::vector<std::string> ids;
};
Result<TileGrid> gridOfRows(std::vector<IdRow> rows);
/// A row of one character a tile, or of ids between blanks.
std::vector<std::string> splitUnseparated(std::string_view text);

} // namespace lw::io
