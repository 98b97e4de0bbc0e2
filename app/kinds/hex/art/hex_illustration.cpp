#include "app/kinds/hex/art/hex_illustration.h"

#include "app/kinds/hex/art/hex_art.h"
#include "app/kinds/hex/art/hex_land.h"
#include "app/kinds/hex/art/hex_places.h"
#include "app/map_art/landscape/landscape.h"
#include "app/map_art/map_marks.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"

#include <QPainter>

#include <map>

namespace lw::app {
namespace {

/// Below this size, signs would only be speckle.
constexpr int smallestFlatDetailHex = 5;

/// The flat style's signs, within a tile one unit wide.
void paintFlatSign(QPainter& painter, const TileClass& sign, bool isFeature, QPointF centre, int tileSize) {
    static const QPolygonF hexagon{{0, -0.4}, {0.35, -0.2}, {0.35, 0.2},
                                   {0, 0.4},  {-0.35, 0.2}, {-0.35, -0.2}};
    static const QPolygonF peak{{0, -0.42}, {0.42, 0.3}, {-0.42, 0.3}};
    static const QPolygonF mound{{-0.32, 0.16}, {-0.12, -0.14}, {0.12, -0.14}, {0.32, 0.16}};
    if (!isFeature && sign.id != "mountain" && sign.id != "hill") {
        return;
    }
    const QPolygonF& shape = isFeature ? hexagon : sign.id == "hill" ? mound : peak;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isFeature           ? qt(sign.color)
                     : sign.id == "hill" ? QColor(84, 58, 30, 170)
                                         : QColor(0x4A444AU));
    painter.drawPolygon(QTransform(tileSize, 0, 0, tileSize, centre.x(), centre.y()).map(shape));
}

class HexIllustration final : public Illustration, public Markings {
public:
    explicit HexIllustration(Map map) : map_(std::move(map)), layers_(map_) {}

    void paint(QPainter& painter, int tileSize, TileRect visible) const override {
        const TileGeometry geometry(map_.shape, tileSize);
        painter.save();
        painter.setClipRect(geometry.boundsOf(visible), Qt::IntersectClip);
        if (!landscape_) {
            landscape_.emplace(hexLand(layers_), hexDrainage(layers_));
        }
        landscape_->paint(painter, tileSize, visible);
        paintOtherFeatures(painter, geometry, visible);
        paintHexResources(painter, layers_, geometry, visible);
        painter.restore();
    }

    bool paintRegions(QPainter& painter, const Layer& regions, int tileSize,
                      TileRect visible) const override {
        if (regions.classes.empty()) {
            return false;
        }
        const TileGeometry geometry(map_.shape, tileSize);
        if (!political_) {
            political_.emplace(hexLandByRegion(layers_, regions), hexDrainage(layers_));
        }
        political_->paint(painter, tileSize, visible);
        paintRegionBorders(painter, layers_, geometry, visible);
        paintHexResources(painter, layers_, geometry, visible);
        return true;
    }

    /// Until there are starts, regions have nothing else to show for themselves.
    std::string restingOverlay() const override { return map_.markers.empty() ? "region" : ""; }

    bool paintFlatDetail(QPainter& painter, int tileSize, TileRect visible) const override {
        const TileGeometry geometry(map_.shape, tileSize);
        if (tileSize < smallestFlatDetailHex) {
            return true;
        }
        painter.save();
        painter.setClipRect(geometry.boundsOf(visible), Qt::IntersectClip);
        painter.setRenderHint(QPainter::Antialiasing);
        layers_.forEachIn(visible.grown(1), [&](Tile tile) {
            for (const auto& [sign, isFeature] :
                 {std::pair{layers_.feature(tile), true}, {layers_.elevation(tile), false}}) {
                if (sign != nullptr) {
                    paintFlatSign(painter, *sign, isFeature, geometry.centreOf(tile), tileSize);
                }
            }
        });
        QList<QLine> edges;
        for (const RiverEdge& river : map_.rivers) {
            for (const int turn : {-1, 0, 1}) {
                if (const Tile tile = river.tile + Tile{turn * map_.size.width, 0};
                    visible.grown(1).contains(tile) && map_.tileAt(tile)) {
                    edges += geometry.edgeOf(tile, static_cast<int>(river.side));
                }
            }
        }
        painter.setPen(QPen(QColor(0x1F6FD0U), std::max(tileSize / 7.0, 1.5), Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(edges);
        paintHexResources(painter, layers_, geometry, visible);
        painter.restore();
        return true;
    }

    void paintOutlines(QPainter& painter, int tileSize, TileRect visible) const override {
        paintRegionBorders(painter, layers_, {map_.shape, tileSize}, visible);
    }

    bool paintPlaces(QPainter& painter, MapStyle /*style*/, int tileSize, TileRect visible) const override {
        paintHexPlaces(painter, layers_, {map_.shape, tileSize}, visible);
        return true;
    }

    std::vector<MapSign> signs(bool flat, int tileSize, TileRect area) const override {
        std::vector<MapSign> key;
        for (const auto& [type, name] : {std::pair{"start", "Start"}, {"city_state", "City-state"}}) {
            if (std::ranges::any_of(map_.markers, [&, wanted = type](const Marker& marker) {
                    return marker.type == wanted && area.contains(marker.tile);
                })) {
                key.push_back({name, [emblem = std::string(type)](QPainter& painter, int side) {
                                   const QPointF centre = QPointF(side, side) / 2;
                                   if (emblem == "start") {
                                       paintBadge(painter, {}, centre, side);
                                   } else {
                                       paintEmblem(painter, emblem, centre, side);
                                   }
                               }});
            }
        }
        for (const char* id : {"wonder", "elevation", "feature", "resource"}) {
            const Layer* layer = findById(map_.layers, id);
            if (layer != nullptr && (layer->id != "resource" || tileSize >= smallestResourceTile)) {
                addSigns(key, *layer, flat, tileSize, area);
            }
        }
        return key;
    }

    bool paintClass(QPainter& painter, const Layer& layer, Layer::Cell cell, int tileSize) const override {
        const TileClass& shown = layer.classes[cell];
        const QPointF centre(tileSize / 2.0, tileSize / 2.0);
        if (layer.id == "resource") {
            paintResource(painter, shown, centre, 0.62 * tileSize);
        } else if (layer.id == "wonder") {
            paintWonderMedal(painter, shown.id, centre, 0.86 * tileSize);
        } else if (layer.id == "elevation") {
            paintPropsOf(painter, {.color = 0xFF8CB45EU, .relief = reliefOfElevation(shown.id)}, tileSize);
        } else if (const std::optional<Cover> cover = coverOfFeature(shown.id)) {
            if (!sowingOf(*cover).isWood) {
                // On a map their colour comes with the ground.
                paintFlatClass(painter, layer, cell, tileSize);
            }
            paintPropsOf(painter, {.cover = *cover}, tileSize);
        } else {
            return paintOwnPicture(painter, shown, centre + QPointF(0, 0.06 * tileSize), tileSize);
        }
        return true;
    }

    bool paintFlatClass(QPainter& painter, const Layer& layer, Layer::Cell cell,
                        int tileSize) const override {
        if (layer.id != "elevation" && layer.id != "feature") {
            return paintClass(painter, layer, cell, tileSize);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        paintFlatSign(painter, layer.classes[cell], layer.id == "feature", QPointF(tileSize, tileSize) / 2,
                      tileSize * 7 / 8);
        return true;
    }

private:
    /// Those of the layer's classes that the area has. They must not outlive this illustration.
    void addSigns(std::vector<MapSign>& key, const Layer& layer, bool flat, int tileSize,
                  TileRect area) const {
        // Each is shown on the terrain that it most often has.
        std::map<Layer::Cell, std::map<Layer::Cell, int>> grounds;
        forEachTile(
            area, [&](Tile tile) { ++grounds[layer.cells[map_.size.indexOf(tile)]][map_.terrainAt(tile)]; });
        grounds.erase(Layer::none);
        for (const auto& found : grounds) {
            const TileClass& shown = layer.classes[found.first];
            const bool dots = layer.id == "resource" && tileSize < smallestPicturedResourceTile;
            const std::string name = dots ? shown.group + " resource" : shown.name;
            if (shown.id == "flat" || std::ranges::find(key, name, &MapSign::name) != key.end()) {
                continue;
            }
            key.push_back(
                {name, [this, &layer, &shown, found, flat, dots](QPainter& painter, int side) {
                     const QPointF centre = QPointF(side, side) / 2;
                     if (layer.id == "resource") {
                         paintResource(painter, shown, centre, dots ? std::min(side / 2, 10) : side);
                     } else if (layer.id == "wonder") {
                         paintWonderMedal(painter, shown.id, centre, 1.15 * side);
                     } else {
                         const auto ground = std::ranges::max_element(
                             found.second, {}, [](const auto& count) { return count.second; });
                         painter.fillRect(0, 0, side, side, qt(map_.terrain().classes[ground->first].color));
                         if (flat || !paintClass(painter, layer, found.first, side)) {
                             paintFlatClass(painter, layer, found.first, side);
                         }
                     }
                 }});
        }
    }

    static void paintPropsOf(QPainter& painter, const LandTile& tile, int tileSize) {
        Landscape({.tiles = {tile}}, {}).paintProps(painter, tileSize, {});
    }

    /// False if the feature has none.
    static bool paintOwnPicture(QPainter& painter, const TileClass& feature, QPointF centre, int tileSize) {
        Sprite* picture = hexPicture(feature.id);
        if (picture != nullptr) {
            paintStanding(painter, *picture, centre, tileSize);
        }
        return picture != nullptr;
    }

    /// Those that the landscape doesn't know.
    void paintOtherFeatures(QPainter& painter, const TileGeometry& geometry, TileRect visible) const {
        layers_.forEachIn(visible.grown(1), [&](Tile tile) {
            const TileClass* feature = layers_.feature(tile);
            if (feature != nullptr && !coverOfFeature(feature->id) && layers_.wonder(tile) == nullptr &&
                !paintOwnPicture(painter, *feature, geometry.centreOf(tile), geometry.tileSize())) {
                painter.setRenderHint(QPainter::Antialiasing);
                paintFlatSign(painter, *feature, true, geometry.centreOf(tile), geometry.tileSize());
            }
        });
    }

    Map map_;
    HexLayers layers_;
    /// Prepared when first needed, since the flat style has no use for it.
    mutable std::optional<Landscape> landscape_;
    mutable std::optional<Landscape> political_;
};

} // namespace

std::unique_ptr<Illustration> illustrateHex(const Map& map) {
    return std::make_unique<HexIllustration>(map);
}

std::unique_ptr<Markings> markHex(const Map& map) {
    // A legend's swatch is one square tile.
    return map.isHex() ? std::make_unique<HexIllustration>(map) : nullptr;
}

} // namespace lw::app
