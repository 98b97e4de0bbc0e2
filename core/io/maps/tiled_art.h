#pragma once

#include "core/io/maps/art/laid_tiles.h"

#include <QRectF>

namespace lw::io {

/// The game's own art in a map for Tiled. Paths lead from the map's folder.
struct TiledArt {
    struct Sprite {
        Marker building;
        std::string path;
        QSize pixels;
        /// In tiles.
        QRectF box;
    };

    /// Empty if only buildings have art.
    std::string tileset;
    /// More than any of its ids.
    int tileCount = 0;
    LaidTiles laid;
    /// What it was laid from, which must outlive this.
    const TilePalette* palette = nullptr;
    std::vector<Sprite> sprites;
    /// Brings Landwright's tiles in line with the game's, whose hexes may have a margin.
    QPoint ownOffset;
};

/// Adds the art to Tiled's JSON of a map in Landwright's tiles, which must count from after the game's. The
/// layers that it shows are hidden, and lie under it.
void addGameArt(Json& tiled, const Map& map, const TiledArt& art);

/// In Tiled's JSON of a map, a layer, a tile or an object.
void addTiledProperty(Json& owner, const std::string& name, const Json& value);

} // namespace lw::io
