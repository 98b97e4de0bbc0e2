#pragma once

#include "app/map_art/illustration.h"
#include "app/map_art/tile_geometry.h"

#include <QImage>

#include <functional>
#include <memory>

namespace lw::app {

class GameArt;
class GamePicture;

struct MapLook {
    MapStyle style = MapStyle::Game;
    /// In the flat style only.
    bool patterns = false;
    bool grid = false;
    /// Outlines of the map's zones or regions, and of what was dropped in them.
    bool outlines = false;
    /// The id of a layer of numbers to show over the terrain. One that the map lacks is ignored.
    std::string overlay;
    /// A world's village sites and wild spawns.
    bool villages = false;
    /// The project's own art for this kind of map; null if it names none.
    std::shared_ptr<const GameArt> art;

    /// The style as the designer is told it.
    MapStyle shownStyle() const { return style == MapStyle::Game && !art ? MapStyle::Illustrated : style; }
    /// The style of whatever the project's art leaves to Landwright's.
    MapStyle builtInStyle() const { return style == MapStyle::Game ? MapStyle::Illustrated : style; }
    /// Only what shows on a tile alone, as in a key.
    MapLook ofSwatches() const { return {.style = style, .patterns = patterns, .art = art}; }

    bool operator==(const MapLook&) const = default;
};

/// Something painted over a map, in the same coordinates.
using MapOverlay = std::function<void(QPainter& painter, int tileSize, TileRect visible)>;

/// The one way a map is drawn, on screen and in files. It works in device pixels with a whole number of
/// them a tile, so that tile edges are sharp at any display scale.
class MapPainter {
public:
    explicit MapPainter(Map map) : map_(std::move(map)) {}

    const Map& map() const { return map_; }

    TileGeometry geometry(int tileSize) const { return {map_.shape, tileSize}; }

    /// Paints at least the visible tiles, with the map's corner at the painter's origin.
    void paint(QPainter& painter, const MapLook& look, int tileSize, TileRect visible) const;
    void paint(QPainter& painter, const MapLook& look, int tileSize) const;

    /// As Illustration::signatures.
    std::optional<TileSignatures> signatures(const MapLook& look, int tileSize, TileRect visible) const;

    /// The whole map, scaled so that its longer side is exactly `side` pixels.
    QImage thumbnail(const MapLook& look, int side) const;

    /// One tile of a terrain class, for legends.
    MapPainter swatch(Layer::Cell terrain, MapStyle style) const;
    /// As Illustration::paintClass.
    bool paintClass(QPainter& painter, MapStyle style, const Layer& layer, Layer::Cell cell,
                    int tileSize) const;
    /// As Markings::signs.
    std::vector<MapSign> signs(const MapLook& look, int tileSize, TileRect area) const;
    /// Null unless the look has the game's art. It lasts until another art is asked for.
    const GamePicture* gamePicture(const MapLook& look) const;
    /// What a legend should list: this map or, under an overlay, one whose terrain is the overlay's numbers.
    MapPainter keyed(const MapLook& look) const;

private:
    void paintGround(QPainter& painter, const MapLook& look, int tileSize, TileRect visible) const;
    /// Null for a kind without art.
    const Illustration* illustration() const;
    const Markings& markings() const;

    Map map_;
    /// Prepared when first needed.
    mutable std::shared_ptr<const Illustration> illustration_;
    mutable std::shared_ptr<const Markings> markings_;
    mutable std::shared_ptr<const GamePicture> gamePicture_;
};

/// A size in the shape of the map's picture, which small tiles only come near.
QSize proportionsOf(const Map& map);

/// Whether an overlay shows areas over the map, rather than numbers in place of it.
bool showsAreas(const Layer& numbers);

/// A gentle highlight leaves the whole map as easy to read as its neighbour.
enum class Highlight { Bold, Gentle };

/// Dims all but the given tiles, and outlines those.
MapOverlay highlightOverlay(const std::vector<Tile>& tiles, const Map& map,
                            Highlight strength = Highlight::Bold);

} // namespace lw::app
