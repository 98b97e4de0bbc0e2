#pragma once

#include "core/io/maps/linked_files.h"
#include "core/io/maps/tiled/tile_data.h"
#include "core/io/maps/tileset.h"

#include <QRectF>

namespace lw::io {

/// What a .tmx or .tmj file holds, in Tiled's own terms.
struct TiledMap {
    /// In all layers together: 64 of the largest village.
    static constexpr long long maxTiles = 1 << 22;
    static constexpr std::size_t maxLayers = 256;

    struct TileLayer {
        std::string name;
        /// The groups that it is in, the outermost first.
        std::vector<std::string> groups;
        /// False if it or a group is hidden, or has no opacity.
        bool shown = true;
        /// In pixels.
        QPointF offset;
        /// Damage matters only in a layer that is used.
        Result<std::vector<TileBlock>> blocks;
        /// Of a layer of the game's art: the name of the one that it shows.
        std::string shows;
    };

    struct Object {
        std::string name;
        /// Its class, or else its tile's.
        std::string type;
        std::string layer;
        loose::Properties properties;
        /// In pixels, with its rotation and its layer's offset.
        QRectF bounds;
    };

    struct TileOfSet {
        const Tileset* tileset = nullptr;
        int id = 0;
    };

    std::string orientation;
    /// On hexes: whether the odd rows are shifted, and not the even.
    bool oddRowsShifted = true;
    /// Nothing for an infinite map.
    std::optional<GridSize> size;
    QSize tileSize;
    loose::Properties properties;
    /// By `firstgid`.
    std::map<Gid, std::shared_ptr<const Tileset>> tilesets;
    /// The lowest first.
    std::vector<TileLayer> layers;
    std::vector<Object> objects;
    /// The tilesets and templates that couldn't be read, a sentence each.
    std::vector<std::string> notices;

    std::optional<TileOfSet> tileOf(Gid gid) const;
};

/// Calls `visit(Tile, Gid)` for each tile that an undamaged layer has.
template <class Visit>
void forEachGid(const TiledMap::TileLayer& layer, Visit visit) {
    for (const TileBlock& block : *layer.blocks) {
        std::size_t index = 0;
        forEachTile(block.area, [&](Tile tile) {
            if (const Gid gid = block.gids[index++]; gid != 0) {
                visit(tile, gid);
            }
        });
    }
}

/// `json` is what parseTiledText() gives.
Result<TiledMap> readTiledMap(const Json& json, LinkedFiles& files);

} // namespace lw::io
