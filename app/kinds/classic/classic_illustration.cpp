#include "app/kinds/classic/classic_illustration.h"

#include "app/kinds/classic/classic_land.h"
#include "app/kinds/classic/classic_signs.h"
#include "app/map_art/landscape/landscape.h"
#include "app/paint/sprites.h"
#include "core/base/ids.h"
#include "core/kinds/classic/world_map.h"

#include <QPainter>

namespace lw::app {
namespace {

void paintCentred(QPainter& painter, Sprite& sprite, QPointF centre, double size, int tileSize) {
    const int side = std::max(qRound(size * tileSize), 1);
    sprite.paint(painter, (centre * tileSize - QPointF(side, side) / 2).toPoint(), side);
}

class ClassicIllustration final : public Illustration {
public:
    explicit ClassicIllustration(const Map& map)
        : map_(map), landscape_(classicLand(map), classicDrainage(map)) {
        for (const classic::Terrain terrain : classic::allTerrains) {
            specials_[terrain] = specialSprite(static_cast<Layer::Cell>(terrain));
        }
    }

    void paint(QPainter& painter, int tileSize, TileRect visible) const override {
        landscape_.paint(painter, tileSize, visible);
        if (tileSize >= smallestSpeckTile) {
            paintSpecials(painter, visible, tileSize);
        }
        paintDwellings(painter, visible, tileSize);
    }

    bool paintClass(QPainter& painter, const Layer& layer, Layer::Cell cell, int tileSize) const override {
        if (layer.id == classic::shieldLayer) {
            paintCentred(painter, *shield_, {0.5, 0.5}, 0.42, tileSize);
        } else if (Sprite* sprite = specials_.values[cell]) {
            paintCentred(painter, *sprite, {0.5, 0.5}, 0.84, tileSize);
        }
        return true;
    }

private:
    void paintSpecials(QPainter& painter, TileRect area, int tileSize) const {
        const Layer* specials = findById(map_.layers, classic::specialLayer);
        const Layer* shields = findById(map_.layers, classic::shieldLayer);
        const bool pictured = tileSize >= smallestPicturedTile;
        // Close up, a token makes way for the ground that it lies on.
        const double token = std::min(0.78, 0.36 + 9.0 / tileSize);
        forEachTile(area, [&](Tile tile) {
            const auto marks = [&](const Layer* layer) {
                return layer != nullptr && layer->cells[map_.size.indexOf(tile)] != Layer::none;
            };
            const auto terrain = static_cast<classic::Terrain>(map_.terrainAt(tile));
            const QPointF centre(tile.x + 0.5, tile.y + 0.5);
            if (!marks(specials) || specials_[terrain] == nullptr) {
                if (pictured && marks(shields) && terrain == classic::Terrain::Grassland) {
                    paintCentred(painter, *shield_, centre, 0.55 * token, tileSize);
                }
            } else if (terrain == classic::Terrain::Ocean) {
                // From afar, fish would rule the sea with lines.
                if (pictured) {
                    paintCentred(painter, *specials_[terrain], centre, 0.7, tileSize);
                }
            } else if (pictured) {
                paintCentred(painter, *specials_[terrain], centre + QPointF(0, 0.4 - token / 2), token,
                             tileSize);
            } else {
                paintCentred(painter, *speck_, centre, 0.42, tileSize);
            }
        });
    }

    void paintDwellings(QPainter& painter, TileRect area, int tileSize) const {
        for (const Marker& marker : map_.markers) {
            const QPointF centre(marker.tile.x + 0.5, marker.tile.y + 0.5);
            if (!area.contains(marker.tile)) {
                continue;
            }
            if (marker.type == classic::cityMarker) {
                paintCentred(painter, classicSprite(marker.type), centre, 1, tileSize);
            } else if (marker.type == classic::hutMarker && tileSize >= smallestSpeckTile) {
                paintCentred(painter, classicSprite(marker.type), centre, 0.76, tileSize);
            }
        }
    }

    Map map_;
    Landscape landscape_;
    classic::PerTerrain<Sprite*> specials_;
    Sprite* shield_ = &classicSprite("shield");
    Sprite* speck_ = &classicSprite("speck");
};

} // namespace

std::unique_ptr<Illustration> illustrateClassic(const Map& map) {
    return std::make_unique<ClassicIllustration>(map);
}

} // namespace lw::app
