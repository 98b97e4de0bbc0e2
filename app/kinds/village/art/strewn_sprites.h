#pragma once

#include "app/kinds/village/art/terrain_looks.h"
#include "app/map_art/tile_signatures.h"
#include "core/base/seed.h"
#include "core/grid/bit_plane.h"

#include <QPointF>

#include <memory>

class QPainter;

namespace lw::app {

class Sprite;

/// In tile units.
struct PlacedSprite {
    Sprite* sprite = nullptr;
    QPointF centre;
    double size = 1;
    bool upright = false;
};

/// Flat ones first, and then from north to south, so that nearer trees overlap farther ones.
void paintSprites(QPainter& painter, std::vector<PlacedSprite> sprites, int tileSize);
void signSprites(TileSignatures& signatures, const std::vector<PlacedSprite>& sprites);

/// What the rest of a map means for a terrain's sprites. The planes are of the map's size.
struct StrewingGround {
    Seed seed = 0;
    BitPlane nearSnow;
    /// What no sprite on land may cover.
    BitPlane keptClear;
};

/// The sprites that stand on one terrain of one map. The tiles on its border go on beyond it.
class StrewnSprites {
public:
    StrewnSprites(const TerrainLook& look, Color color, BitPlane tiles,
                  std::shared_ptr<const StrewingGround> ground);

    /// How many tiles beyond its own a sprite may cover.
    int reach() const;
    /// It depends on the seed and on the tiles near, so that it stays put while sliders move.
    std::optional<PlacedSprite> on(Tile tile, int tileSize) const;

private:
    /// A list for each of the look's strewings.
    using Sprites = std::vector<std::vector<std::shared_ptr<Sprite>>>;

    static std::shared_ptr<const Sprites> spritesOf(const TerrainLook& look, Color color);
    std::uint64_t lotOf(Tile tile) const;
    bool suits(const Strewing& strewing, Tile tile) const;
    bool winsRoom(Tile tile, double size) const;
    QPointF keptWithinShore(Tile tile, QPointF stray) const;
    bool spills(const PlacedSprite& placed) const;
    PlacedSprite keptClear(PlacedSprite placed, Tile tile) const;

    const TerrainLook* look_;
    std::shared_ptr<const Sprites> sprites_;
    BitPlane tiles_;
    BitPlane inner_;
    std::shared_ptr<const StrewingGround> ground_;
    std::uint64_t salt_;
};

} // namespace lw::app
