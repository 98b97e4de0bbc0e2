#include "app/kinds/classic/classic_signs.h"

#include "app/map_art/map_marks.h"
#include "app/paint/qt_values.h"
#include "app/paint/sprites.h"
#include "core/base/ids.h"
#include "core/kinds/classic/world_map.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace lw::app {
namespace {

class ClassicMarkings final : public Markings {
public:
    explicit ClassicMarkings(Map map) : map_(std::move(map)) {}

    std::vector<MapSign> signs(bool flat, int tileSize, TileRect area) const override {
        const auto has = [&](const char* type) {
            return std::ranges::any_of(map_.markers, [&](const Marker& marker) {
                return marker.type == type && area.contains(marker.tile);
            });
        };
        std::vector<MapSign> key;
        if (has(classic::startMarker)) {
            key.push_back({"Start", [](QPainter& painter, int side) {
                               paintBadge(painter, {}, QPointF(side, side) / 2, side);
                           }});
        }
        if (!flat && has(classic::cityMarker)) {
            add(key, "City", classicSprite(classic::cityMarker));
        }
        if (!flat && tileSize >= smallestSpeckTile) {
            if (has(classic::hutMarker)) {
                add(key, "Hut", classicSprite(classic::hutMarker));
            }
            addSpecials(key, tileSize >= smallestPicturedTile, area);
        }
        return key;
    }

private:
    /// Once for each name. `ground` goes behind a picture that would be lost on the page.
    static void add(std::vector<MapSign>& key, const std::string& name, Sprite& sprite,
                    const QColor& ground = Qt::transparent) {
        if (std::ranges::find(key, name, &MapSign::name) == key.end()) {
            key.push_back({name, [&sprite, ground](QPainter& painter, int side) {
                               painter.fillRect(0, 0, side, side, ground);
                               sprite.paint(painter, {}, side);
                           }});
        }
    }

    /// The terrains that have something in the layer.
    std::set<Layer::Cell> terrainsUnder(const Layer* layer, TileRect area) const {
        std::set<Layer::Cell> terrains;
        forEachTile(area, [&](Tile tile) {
            if (layer != nullptr && layer->cells[map_.size.indexOf(tile)] != Layer::none) {
                terrains.insert(map_.terrainAt(tile));
            }
        });
        return terrains;
    }

    void addSpecials(std::vector<MapSign>& key, bool pictured, TileRect area) const {
        const Layer* specials = findById(map_.layers, classic::specialLayer);
        for (const Layer::Cell terrain : terrainsUnder(specials, area)) {
            const TileClass& ground = map_.terrain().classes[terrain];
            Sprite* sprite = specialSprite(terrain);
            if (sprite != nullptr && pictured) {
                add(key, specials->classes[terrain].name, *sprite,
                    ground.sea ? qt(ground.color) : Qt::transparent);
            } else if (sprite != nullptr && !ground.sea) {
                add(key, specials->name, classicSprite("speck"));
            }
        }
        const Layer* shields = findById(map_.layers, classic::shieldLayer);
        if (pictured &&
            terrainsUnder(shields, area).contains(static_cast<Layer::Cell>(classic::Terrain::Grassland))) {
            add(key, shields->name, classicSprite("shield"));
        }
    }

    Map map_;
};

} // namespace

Sprite& classicSprite(const std::string& name) {
    return Sprite::named(qt("classic/" + name));
}

Sprite* specialSprite(Layer::Cell terrain) {
    return classic::hasShieldPattern(static_cast<classic::Terrain>(terrain))
               ? nullptr
               : &classicSprite("special_" + classic::terrainIds[terrain]);
}

std::unique_ptr<Markings> markClassic(const Map& map) {
    return std::make_unique<ClassicMarkings>(map);
}

} // namespace lw::app
