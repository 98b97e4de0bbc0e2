#pragma once

#include "app/kinds/village/art/terrain_looks.h"
#include "core/grid/bit_plane.h"

#include <QPointF>

#include <memory>

class QPainter;

namespace lw::app {

class Sprite;

/// The sprites that stand on one terrain of one map.
class StrewnSprites {
public:
    StrewnSprites(const TerrainLook& look, Color color, BitPlane tiles);

    /// How many tiles beyond its own a sprite may cover.
    int reach() const;
    /// `nearSnow` is of the map's size.
    void paint(QPainter& painter, Tile tile, int tileSize, const BitPlane& nearSnow) const;

private:
    /// A list for each of the look's strewings.
    using Sprites = std::vector<std::vector<std::shared_ptr<Sprite>>>;

    static std::shared_ptr<const Sprites> spritesOf(const TerrainLook& look, Color color);
    /// The terrain is taken to go on beyond the map.
    bool covers(Tile tile) const { return !tiles_.size().contains(tile) || tiles_.test(tile); }
    bool hasRoom(Tile tile, double size) const;
    QPointF keptWithinShore(Tile tile, QPointF stray) const;

    const TerrainLook* look_;
    std::shared_ptr<const Sprites> sprites_;
    BitPlane tiles_;
};

} // namespace lw::app
