#pragma once

#include "core/base/color.h"
#include "core/io/maps/loose_json.h"

#include <QRect>

#include <array>
#include <memory>
#include <optional>

// A game's tiles: what they are called, where their pictures are, and which terrains meet on them. No picture
// is opened here.
namespace lw::io {

struct TileImage {
    /// Empty if the image is in `bytes`, or can't be looked for.
    std::string path;
    std::string bytes;
    /// The colour that stands for no pixel.
    std::optional<Color> transparent;
};

struct TilePicture {
    std::shared_ptr<const TileImage> image;
    /// Null for all of the image.
    QRect area;
};

/// Tiles that join up, such as grass, water and the shores between them. Tiled once called it a Wang set.
struct TerrainSet {
    /// Clockwise from the top edge, edges and corners in turn. Each is a position in `terrains` plus one, or
    /// 0 for none.
    using Places = std::array<std::uint8_t, 8>;

    std::string name;
    std::vector<std::string> terrains;
    /// By the tile's id.
    std::map<int, Places> tiles;
};

/// The ids of the game's tiles that can stand for one class of a layer.
struct TilesOfClass {
    std::vector<int> whole;
    /// Borders, which stand for its neighbour as well.
    std::vector<int> shared;
};

/// The properties that list those on a tile of Landwright's, in a map whose first tileset is the game's.
constexpr const char* gameTilesProperty = "game_tiles";
constexpr const char* gameBordersProperty = "game_borders";

struct Tileset {
    /// A tile that the file says something about.
    struct Entry {
        /// Tiled's class, once called type.
        std::string type;
        loose::Properties properties;
        /// How often to choose it among tiles that fit equally.
        double probability = 1;
        /// In a collection of images.
        std::optional<TilePicture> picture;
        /// The tile that its animation starts with, if it has one.
        std::optional<int> firstFrame;
        TilesOfClass standsFor;
    };

    /// What may be done to a tile of a terrain set to make it fit.
    struct Transformations {
        bool flipHorizontally = false;
        bool flipVertically = false;
        bool rotate = false;
    };

    std::string name;
    QSize tileSize;
    /// The image that all tiles are cut from, in rows; null for a collection.
    std::shared_ptr<const TileImage> sheet;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    /// By the tileset's own ids, which count from 0.
    std::map<int, Entry> entries;
    std::vector<TerrainSet> terrainSets;
    /// Moves every tile as it is drawn, in pixels.
    QPoint offset;
    Transformations transformations;
    bool isometric = false;

    std::optional<TilePicture> pictureOf(int tile) const;
    /// Its class, or else its property "terrain"; may be empty.
    std::string nameOf(int tile) const;
    /// The terrain with the most places on it, in the first set that has it. Of equals the later wins, since
    /// it is what is painted on the earlier. Empty if it is in no set.
    std::string terrainOf(int tile) const;
};

/// "Iron Mine", "iron_mine" and "IronMine" are one word.
std::string looseWord(const std::string& text);

/// From Tiled's JSON. Its images are looked for from `folder`.
Tileset readTileset(const Json& json, const std::optional<std::string>& folder);

/// A .tsx or .tsj file.
Result<Tileset> loadTileset(const std::string& path);

/// Whether a file that should be a tileset is one.
Result<void> checkIsTileset(const Json& json);

} // namespace lw::io
