#pragma once

#include "core/io/maps/tiled_art.h"
#include "core/io/pages/recipe.h"
#include "core/map/annotation.h"

#include <QPoint>
#include <QSize>

#include <span>

// Maps for the Tiled editor. One tileset holds a tile for each class of each layer, in that order.
namespace lw::io {

/// Where the tiles are in the tileset's picture.
class TilesetLayout {
public:
    /// A hex's width is rounded up to an even number, which Tiled needs.
    TilesetLayout(const Map& map, int tileWidth);
    TilesetLayout(const Map& map, QSize tile);

    QSize tileSize() const { return tileSize_; }
    int count() const { return count_; }
    int columns() const { return std::min(count_, maxColumns); }
    QSize imageSize() const;
    QPoint cornerOf(int tile) const;

private:
    static constexpr int maxColumns = 16;

    QSize tileSize_;
    int count_ = 0;
};

enum class TiledFormat { Tmx, Tmj };

/// `image` is the tileset picture's path from the map's folder. Layers after the first `shownLayers` would
/// hide others, so they wait to be switched on.
std::string mapForTiled(const Map& map, const TilesetLayout& layout, const std::string& image,
                        const Recipe& recipe, TiledFormat format, std::size_t shownLayers = 1,
                        const TiledArt& art = {}, std::span<const Annotation> annotations = {});

} // namespace lw::io
