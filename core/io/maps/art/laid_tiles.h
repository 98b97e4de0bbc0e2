#pragma once

#include "core/io/maps/art/tile_matches.h"

namespace lw::io {

/// What one layer of art has on one tile of the map.
struct Piece {
    enum class Source : std::uint8_t { None, Game, Landwright };

    Source source = Source::None;
    /// Of TileFlip.
    std::uint8_t flips = 0;
    /// The tileset's id or, of Landwright's art, the class's position in its layer.
    int id = 0;

    auto operator<=>(const Piece&) const = default;
};

struct ArtLayer {
    std::string name;
    /// The position of the map's layer that it shows.
    std::size_t shows = 0;
    /// Row by row, north first.
    std::vector<Piece> pieces;
};

/// A map in the game's tiles: the same for pictures and for Tiled.
struct LaidTiles {
    /// The lowest first.
    std::vector<ArtLayer> layers;
    /// By the map's layers and their classes.
    std::vector<std::vector<TileMatch>> matches;
};

/// `ground` is the id of the terrain that lies under tiles which don't hide it. A variant is chosen by its
/// place alone, so that a tile keeps its look while sliders move.
LaidTiles layTiles(const Map& map, const TilePalette& palette, const TileChoices& choices,
                   const TerrainAliases& aliases, const std::string& ground);

/// For each class of one of the map's layers.
std::vector<TilesOfClass> tilesOfClasses(const Map& map, const LaidTiles& laid, const TilePalette& palette,
                                         std::size_t layer);

} // namespace lw::io
