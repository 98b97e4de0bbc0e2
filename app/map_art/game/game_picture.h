#pragma once

#include "app/map_art/game/game_art.h"
#include "app/map_art/map_painter.h"

namespace lw::app {

/// One map prepared for drawing with the game's art. What that lacks, Landwright's art stands in for.
class GamePicture {
public:
    /// A building that has a sprite.
    struct Standing {
        Marker building;
        std::string file;
        /// In tiles. A sprite stands on its footprint's south edge, and may rise above the north one.
        QRectF box;
    };

    GamePicture(const Map& map, std::shared_ptr<const GameArt> art);

    const std::shared_ptr<const GameArt>& art() const { return art_; }
    /// Null if no terrain has a tile, so that the map is better drawn as a whole in the illustrated style.
    const GameTiles* tiles() const { return tiles_; }
    const io::LaidTiles& laid() const { return laid_; }
    /// North first.
    const std::vector<Standing>& sprites() const { return sprites_; }
    /// The pixels of one tile of the map, in the art.
    QSize tileSize() const { return cell_.size(); }
    /// How far Tiled draws the art's ground from a tile's place.
    QPoint shiftInTiled() const { return cell_.bottomLeft() + QPoint(0, 1) + tiles_->tileset.offset; }
    /// What is broken or missing, a sentence each.
    const std::vector<std::string>& notices() const { return notices_; }
    /// Changes with any pixel of the art that the map or its key shows.
    std::string fingerprint() const;

    /// `owner` is the map's painter, which draws what the art lacks. Only if there are tiles.
    void paintGround(QPainter& painter, const MapPainter& owner, int tileSize, TileRect visible) const;
    /// False if no building has a sprite.
    bool paintBuildings(QPainter& painter, int tileSize, TileRect visible) const;
    /// One that isn't on the map. False if it has no sprite.
    bool paintBuilding(QPainter& painter, const Marker& building, int tileSize) const;
    /// Gives the game's art to those of a key's signs that have any.
    void redraw(std::vector<MapSign>& signs, const Map& map) const;

private:
    /// Where a piece lies from the lower left corner of its tile.
    struct Scaled {
        QImage image;
        QPoint corner;
    };

    void addTiles(const Map& map);
    void addSprites(const Map& map);
    std::optional<Standing> standingOf(const Marker& building) const;
    void paintSprite(QPainter& painter, const Standing& sprite, int tileSize) const;
    void paintPieces(QPainter& painter, const MapPainter& owner, const TileGeometry& geometry,
                     TileRect visible, double detail) const;
    const Scaled& scaled(const MapPainter& owner, std::size_t layer, io::Piece piece, QSize tile) const;

    std::shared_ptr<const GameArt> art_;
    const GameTiles* tiles_ = nullptr;
    QRect cell_;
    /// How many tiles away a piece can show.
    int reach_ = 1;
    io::LaidTiles laid_;
    std::vector<Standing> sprites_;
    /// For the buildings that have no sprite.
    std::unique_ptr<Markings> otherBuildings_;
    std::vector<std::string> notices_;

    /// For the size that was last painted.
    mutable QSize scaledTile_;
    mutable std::map<std::pair<std::size_t, io::Piece>, Scaled> scaled_;
};

/// Fills as much of the box as its shape allows, standing on the lower edge.
void paintArtWithin(QPainter& painter, const QImage& image, const QRectF& box);

} // namespace lw::app
