#include "app/kinds/classic/classic_illustration.h"

#include "app/map_art/contours.h"
#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"
#include "core/base/ids.h"
#include "core/base/random.h"
#include "core/kinds/classic/world_map.h"

#include <QPainter>

namespace lw::app {
namespace {

using WorldTerrain = classic::Terrain;

/// How one terrain is drawn.
struct ClassicArt {
    /// How many pictures it has, named after it and numbered from 1.
    int pictures = 0;
    /// The share of tiles that get one, and its side in tiles.
    int percent = 0;
    double size = 1;
    /// Below this many pixels a tile it would only be speckle.
    int smallestTile = 1;
    /// How much of the ground under it is grass rather than its own colour.
    double grass = 0;
};

constexpr classic::PerTerrain<ClassicArt> terrainArt{{{{2, 85, 1, 7},
                                                       {2, 70, 0.9, 12},
                                                       {2, 60, 0.9, 12},
                                                       {2, 100, 1.25, 4, 0.45},
                                                       {2, 100, 1.25, 4, 0.35},
                                                       {2, 100, 1.45, 4, 0.3},
                                                       {2, 85, 1, 7},
                                                       {2, 55, 1, 7},
                                                       {2, 100, 1, 6, 0.1},
                                                       {2, 100, 1.2, 4, 0.3},
                                                       {1, 7, 1, 12},
                                                       {0, 0, 1, 1, 1}}}};

Sprite& classicSprite(const std::string& name) {
    return Sprite::named(qt("classic/" + name));
}

/// The tiles of the set whose eight neighbours are in it too.
BitPlane interiorOf(const BitPlane& tiles) {
    BitPlane inner(tiles.size());
    tiles.forEachSetTile([&](Tile tile) {
        if (std::ranges::all_of(classic::neighbourSteps, [&](Tile step) {
                return !tiles.size().contains(tile + step) || tiles.test(tile + step);
            })) {
            inner.set(tile);
        }
    });
    return inner;
}

class ClassicIllustration final : public Illustration {
public:
    explicit ClassicIllustration(const Map& map) : map_(map), grass_(qt(map.ground)) {
        classic::PerTerrain<BitPlane> planes;
        planes.values.fill(BitPlane(map.size));
        forEachTile(map.size, [&](Tile tile) { planes[terrainAt(tile)].set(tile); });
        using enum WorldTerrain;
        // Tundra runs on under the ice and the sea, so that no grass shows between their rounded corners.
        for (const WorldTerrain under : {Arctic, Ocean}) {
            planes[under].forEachSetTile([&](Tile tile) { planes[Tundra].set(tile); });
        }
        for (const WorldTerrain terrain :
             {Tundra, Plains, Desert, Swamp, Hills, Forest, Jungle, Mountains, Arctic}) {
            areas_.push_back({Contours(planes[terrain], 0),
                              {{terrain == Tundra ? 0.04 : 0.1,
                                mix(colorOf(terrain), grass_, terrainArt[terrain].grass)}}});
        }
        // The sea is painted over the land, which trims every patch to the same coast.
        const QColor sea = colorOf(Ocean);
        areas_.push_back(
            {Contours(planes[Ocean], 0), {{0.09, 0xEFE2B4U}, {-0.04, mix(sea, 0x8FDCE8U, 0.5)}}});
        areas_.push_back(
            {Contours(interiorOf(planes[Ocean]), 2), {{0.62, mix(sea, 0x8FDCE8U, 0.22)}, {-0.05, sea}}});
        for (const WorldTerrain terrain : classic::allTerrains) {
            const std::string& id = classic::terrainIds[static_cast<std::size_t>(terrain)];
            for (int picture = 1; picture <= terrainArt[terrain].pictures; ++picture) {
                pictures_[terrain].push_back(&classicSprite(id + '_' + std::to_string(picture)));
            }
            specials_[terrain] =
                classic::hasShieldPattern(terrain) ? nullptr : &classicSprite("special_" + id);
        }
    }

    void paint(QPainter& painter, int tileSize, TileRect visible) const override {
        const QRectF area(visible.first.x, visible.first.y, visible.size().width, visible.size().height);
        const QTransform toPixels = QTransform::fromScale(tileSize, tileSize);
        // Those just out of view lean in.
        const TileRect near = visible.grown(1).clippedTo(map_.size);
        painter.fillRect(toPixels.mapRect(area).toRect(), grass_);
        paintCoats(painter, areas_, toPixels, area);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        const QPainterPath rivers = toPixels.map(riverPath(near));
        const Qt::PenCapStyle cap = isSwatch() ? Qt::FlatCap : Qt::RoundCap;
        painter.strokePath(rivers, QPen(colorOf(WorldTerrain::River).darker(165),
                                        std::max(0.34 * tileSize, 2.0), Qt::SolidLine, cap));
        painter.strokePath(
            rivers, QPen(colorOf(WorldTerrain::River), std::max(0.22 * tileSize, 1.0), Qt::SolidLine, cap));
        painter.restore();
        forEachTile(near, [&](Tile tile) { paintTerrain(painter, tile, tileSize); });
        if (tileSize >= smallestMarkedTile) {
            paintMarks(painter, near, tileSize);
        }
    }

    bool paintClass(QPainter& painter, const Layer& layer, Layer::Cell cell, int tileSize) const override {
        if (layer.id == classic::shieldLayer) {
            paintShield(painter, {}, tileSize);
        } else if (Sprite* sprite = specials_.values[cell]) {
            paintCentred(painter, *sprite, {0.5, 0.5}, 0.84, tileSize);
        }
        return true;
    }

private:
    static constexpr int smallestMarkedTile = 6;

    bool isSwatch() const { return map_.size.area() == 1; }
    WorldTerrain terrainAt(Tile tile) const { return static_cast<WorldTerrain>(map_.terrainAt(tile)); }
    QColor colorOf(WorldTerrain terrain) const {
        return qt(map_.terrain().classes[static_cast<std::size_t>(terrain)].color);
    }

    bool holds(Tile position, WorldTerrain terrain) const {
        const std::optional<Tile> tile = map_.tileAt(position);
        return tile && terrainAt(*tile) == terrain;
    }

    /// The sides by which a river tile's water comes and goes, with at most one mouth.
    std::vector<Tile> riverSides(Tile tile) const {
        std::vector<Tile> sides;
        std::ranges::copy_if(classic::sideSteps, std::back_inserter(sides),
                             [&](Tile step) { return holds(tile + step, WorldTerrain::River); });
        const auto* mouth = std::ranges::find_if(
            classic::sideSteps, [&](Tile step) { return holds(tile + step, WorldTerrain::Ocean); });
        if (mouth != classic::sideSteps.end()) {
            sides.push_back(*mouth);
        }
        return isSwatch() ? std::vector<Tile>{{-1, 0}, {1, 0}} : sides;
    }

    QPainterPath riverPath(TileRect area) const {
        QPainterPath path;
        forEachTile(area, [&](Tile tile) {
            if (terrainAt(tile) != WorldTerrain::River) {
                return;
            }
            const std::vector<Tile> sides = riverSides(tile);
            const QPointF centre(tile.x + 0.5, tile.y + 0.5);
            const QPointF bend = centre + QPointF(1, -1) * ((tile.x + tile.y) % 2 == 0 ? 0.14 : -0.14);
            const auto edge = [&](std::size_t side) {
                return centre + QPointF(sides[side].x, sides[side].y) / 2;
            };
            // A spring has one side, and a lone tile none.
            for (std::size_t side = sides.size() > 1 ? 1 : 0; side < std::max<std::size_t>(sides.size(), 1);
                 ++side) {
                path.moveTo(sides.size() > 1 ? edge(0) : centre);
                path.quadTo(bend, sides.empty() ? bend : edge(side));
            }
        });
        return path;
    }

    void paintCentred(QPainter& painter, Sprite& sprite, QPointF centre, double size, int tileSize) const {
        const int side = std::clamp(qRound(size * tileSize), 1, map_.size.height * tileSize);
        const auto place = [&](double middle, int count) {
            return std::clamp(qRound(middle * tileSize - side / 2.0), 0, count * tileSize - side);
        };
        sprite.paint(painter, {place(centre.x(), map_.size.width), place(centre.y(), map_.size.height)},
                     side);
    }

    void paintTerrain(QPainter& painter, Tile tile, int tileSize) const {
        const WorldTerrain terrain = terrainAt(tile);
        const ClassicArt& art = terrainArt[terrain];
        // By place alone, so that a tile keeps its look while sliders move.
        RandomStream random(tile.y * 1024 + tile.x, "art");
        if (art.pictures > 0 && tileSize >= art.smallestTile &&
            (random.below(100) < art.percent || isSwatch())) {
            paintCentred(painter, *pictures_[terrain][isSwatch() ? 0 : random.below(art.pictures)],
                         {tile.x + 0.5, tile.y + 0.5 - (art.size - 1) * 0.4}, art.size, tileSize);
        }
    }

    void paintShield(QPainter& painter, Tile tile, int tileSize) const {
        paintCentred(painter, *shield_, {tile.x + 0.5, tile.y + 0.5}, 0.42, tileSize);
    }

    void paintMarks(QPainter& painter, TileRect area, int tileSize) const {
        const Layer* specials = findById(map_.layers, classic::specialLayer);
        const Layer* shields = findById(map_.layers, classic::shieldLayer);
        forEachTile(area, [&](Tile tile) {
            const auto marks = [&](const Layer* layer) {
                return layer != nullptr && layer->cells[map_.size.indexOf(tile)] != Layer::none;
            };
            const WorldTerrain terrain = terrainAt(tile);
            if (marks(specials) && specials_[terrain] != nullptr) {
                paintCentred(painter, *specials_[terrain], {tile.x + 0.5, tile.y + 0.5}, 0.84, tileSize);
            } else if (marks(shields) && terrain == WorldTerrain::Grassland) {
                paintShield(painter, tile, tileSize);
            }
        });
        for (const Marker& marker : map_.markers) {
            if (area.contains(marker.tile) &&
                (marker.type == classic::hutMarker || marker.type == classic::cityMarker)) {
                paintCentred(painter, classicSprite(marker.type), {marker.tile.x + 0.5, marker.tile.y + 0.5},
                             marker.type == classic::hutMarker ? 0.9 : 1.1, tileSize);
            }
        }
    }

    Map map_;
    QColor grass_;
    std::vector<CoatedArea> areas_;
    classic::PerTerrain<std::vector<Sprite*>> pictures_;
    classic::PerTerrain<Sprite*> specials_;
    Sprite* shield_ = &classicSprite("shield");
};

} // namespace

std::unique_ptr<Illustration> illustrateClassic(const Map& map) {
    return std::make_unique<ClassicIllustration>(map);
}

} // namespace lw::app
