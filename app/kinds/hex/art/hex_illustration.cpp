#include "app/kinds/hex/art/hex_illustration.h"

#include "app/kinds/hex/art/hex_art.h"
#include "app/kinds/hex/art/hex_ground.h"
#include "app/kinds/hex/art/hex_places.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/base/ids.h"
#include "core/base/random.h"

#include <QPainter>

#include <map>

namespace lw::app {
namespace {

/// Below these sizes, art would only be speckle.
constexpr int smallestTexturedHex = 14;
constexpr int smallestPicturedHex = 3;
constexpr int smallestFlatDetailHex = 5;
/// Below this size, art that has a bolder version, named with "far_" in front, uses that.
constexpr int smallestFineHex = 15;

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
    explicit HexIllustration(Map map) : map_(std::move(map)), layers_(map_), rivers_(layers_) {}

    void paint(QPainter& painter, int tileSize, TileRect visible) const override {
        const TileGeometry geometry(map_.shape, tileSize);
        painter.save();
        painter.setClipRect(geometry.boundsOf(visible), Qt::IntersectClip);
        if (!map_.isHex()) {
            painter.fillRect(geometry.boundsOf(visible), qt(layers_.terrain({}).color));
            paintOneOf(painter, layers_.terrain({}).id, geometry.centreOf({}), tileSize, 0);
            painter.restore();
            return;
        }
        if (!ground_) {
            ground_.emplace(layers_);
        }
        ground_->paint(painter, geometry, visible);
        if (tileSize >= smallestPicturedHex) {
            // Those just out of view lean in. Rivers run over woods, which would hide them, but behind peaks.
            const TileRect near = visible.grown(1);
            layers_.forEachIn(near, [&](Tile tile) { paintCover(painter, geometry, tile); });
            rivers_.paint(painter, geometry, visible);
            layers_.forEachIn(near, [&](Tile tile) { paintMountain(painter, geometry, tile); });
        }
        paintHexResources(painter, layers_, geometry, visible);
        painter.restore();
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
                key.push_back({name, [emblem = type](QPainter& painter, int side) {
                                   paintEmblem(painter, emblem, QPointF(side, side) / 2, side);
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
        } else if (shown.id == "ice") {
            painter.fillRect(0, 0, tileSize, tileSize, qt(shown.color));
        } else {
            if (shown.id == "flood_plains" || shown.id == "marsh") {
                // On a map their colour comes with the ground.
                paintFlatClass(painter, layer, cell, tileSize);
            }
            return paintOneOf(painter, shown.id, centre + QPointF(0, 0.06 * tileSize), 0.7 * tileSize, 0) ||
                   layer.id == "elevation";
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

    /// False if there is no art of that name.
    static bool paintOneOf(QPainter& painter, const std::string& name, QPointF centre, double size,
                           std::uint64_t pick) {
        const auto far = size < smallestFineHex ? hexPictures("far_" + name) : std::span<Sprite* const>();
        const auto pictures = far.empty() ? hexPictures(name) : far;
        if (!pictures.empty()) {
            paintStanding(painter, *pictures[pick % pictures.size()], centre, size);
        }
        return !pictures.empty();
    }

    /// By place alone, so that a tile keeps its look while sliders move.
    std::uint64_t luckOf(Tile position) const {
        const Tile tile = layers_.tileFor(position);
        return scramble(tile.y * 1024 + tile.x + 1);
    }

    /// The art's own version for the tile's terrain, if it has one.
    std::string suited(const std::string& name, Tile tile) const {
        const std::string own = name + '_' + layers_.terrain(tile).id;
        return hexPictures(own).empty() ? name : own;
    }

    void paintCover(QPainter& painter, const TileGeometry& geometry, Tile tile) const {
        const int size = geometry.tileSize();
        const std::uint64_t luck = luckOf(tile);
        const QPointF centre = geometry.centreOf(tile) + QPointF(static_cast<int>(luck >> 8U & 7U) - 3.5,
                                                                 static_cast<int>(luck >> 16U & 7U) - 3.5) *
                                                             size / 70;
        const TileClass* feature = layers_.feature(tile);
        const bool hill = layers_.isHill(tile);
        if (layers_.wonder(tile) != nullptr) {
            return;
        }
        if (hill) {
            paintOneOf(painter, layers_.hasFeature(tile, "jungle") ? "hill" : suited("hill", tile), centre,
                       size, luck);
        }
        if (feature == nullptr) {
            const bool bare = !hill && !layers_.isMountain(tile);
            if (bare && size >= smallestTexturedHex &&
                (luck >> 24U) % 100 < (layers_.isWater(tile) ? 9U : 80U)) {
                paintOneOf(painter, layers_.terrain(tile).id, centre, size, luck);
            }
        } else if (feature->id != "ice" || (size >= smallestTexturedHex && (luck >> 24U) % 2 == 0)) {
            const std::string name = suited(feature->id, tile);
            if (!(hill && paintOneOf(painter, name + "_hill", centre, size, luck)) &&
                !paintOneOf(painter, name, centre, size, luck)) {
                painter.setRenderHint(QPainter::Antialiasing);
                paintFlatSign(painter, *feature, true, centre, size);
            }
        }
    }

    void paintMountain(QPainter& painter, const TileGeometry& geometry, Tile tile) const {
        const auto isPeak = [this](Tile position) {
            return layers_.isMountain(position) && layers_.wonder(position) == nullptr &&
                   map_.tileAt(position);
        };
        if (!isPeak(tile)) {
            return;
        }
        // Lesser peaks join it to the mountains behind and beside it, as a range.
        for (const int side : {4, 5, 0}) {
            if (const Tile other = geometry.across(tile, side);
                isPeak(other) && geometry.tileSize() >= smallestFineHex) {
                paintOneOf(painter, suited("ridge", tile),
                           (geometry.centreOf(tile) + geometry.centreOf(other)) / 2, geometry.tileSize(), 0);
            }
        }
        paintOneOf(painter, suited("mountain", tile), geometry.centreOf(tile), 1.1 * geometry.tileSize(),
                   luckOf(tile));
    }

    Map map_;
    HexLayers layers_;
    HexRivers rivers_;
    /// Prepared when first needed, since the flat style has no use for it.
    mutable std::optional<HexGround> ground_;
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
