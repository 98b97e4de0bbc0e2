#pragma once

#include "core/io/maps/art/tile_palette.h"
#include "core/map/map.h"

namespace lw::io {

/// The game's tiles for one class of a layer.
struct TileMatch {
    /// The choice that gives this match; nothing if none was found.
    std::optional<TileChoice> choice;
    /// Empty if Landwright draws it.
    std::vector<TileVariant> tiles;
    /// Set for a terrain of a set, whose borders have tiles of their own.
    TilePalette::Colour colour = 0;
    /// What the project chose, if the tileset doesn't have it.
    std::optional<TileChoice> lost;
};

/// The other words for a terrain, by its id.
using TerrainAliases = std::map<std::string, std::vector<std::string>>;

/// For each of the layer's classes: what the project chose, or else what has its id, its name or an alias.
std::vector<TileMatch> matchTiles(const Layer& layer, const TilePalette& palette, const TileChoices& choices,
                                  const TerrainAliases& aliases);

} // namespace lw::io
