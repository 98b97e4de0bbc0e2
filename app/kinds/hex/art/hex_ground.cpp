#include "app/kinds/hex/art/hex_ground.h"

#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "core/base/ids.h"

#include <QPainter>

namespace lw::app {
namespace {

Coat softCoat(double spread, const QColor& color, int smallestTile = 0) {
    return {spread, color, smallestTile, Coat::Rim::Soft};
}

/// The position itself or else a neighbour that is land; nothing on the open sea.
std::optional<Tile> landAtOrBeside(const HexLayers& layers, Tile position) {
    if (!layers.isWater(position)) {
        return position;
    }
    for (const HexSide side : hexSides) {
        if (const Tile beside = layers.map().hexGrid().step(position, side); !layers.isWater(beside)) {
            return beside;
        }
    }
    return std::nullopt;
}

} // namespace

HexGround::HexGround(const HexLayers& layers) : base_(qt(layers.map().terrain().classes.front().color)) {
    addLand(layers);
    // The water is painted over the land, which trims every patch to the same shore.
    addWater(layers);
}

void HexGround::addLand(const HexLayers& layers) {
    const Map& map = layers.map();
    // Land runs on under the shore, so that no other colour shows between their curves.
    std::vector<const TileClass*> under(map.size.area());
    forEachTile(map.size, [&](Tile tile) {
        const std::optional<Tile> land = landAtOrBeside(layers, tile);
        under[map.size.indexOf(tile)] = land ? &layers.terrain(*land) : nullptr;
    });
    for (const TileClass& terrain : map.terrain().classes) {
        if (!terrain.sea && &terrain != map.terrain().classes.data()) {
            const QColor color = qt(terrain.color);
            areas_.push_back({hexContours(map,
                                          [&](Tile tile) {
                                              return under[map.size.indexOf(layers.tileFor(tile))] ==
                                                     &terrain;
                                          }),
                              {softCoat(0.26, withAlpha(color, 70), 24),
                               softCoat(0.16, withAlpha(color, 120), 7), softCoat(0.06, color)}});
        }
    }
    areas_.push_back({hexContours(map,
                                  [&](Tile tile) {
                                      return layers.hasFeature(tile, "forest") ||
                                             layers.hasFeature(tile, "jungle");
                                  }),
                      {softCoat(0.02, QColor(24, 84, 40, 76))}});
    areas_.push_back({hexContours(map, [&](Tile tile) { return layers.isMountain(tile); }),
                      {softCoat(0.04, QColor(96, 84, 76, 70))}});
    for (const auto& [feature, color] :
         {std::pair{"marsh", QColor(52, 104, 88, 130)}, {"flood_plains", QColor(132, 184, 78, 190)}}) {
        areas_.push_back(
            {hexContours(map, [&, id = feature](Tile tile) { return layers.hasFeature(tile, id); }),
             {softCoat(-0.02, color)}});
    }
}

void HexGround::addWater(const HexLayers& layers) {
    const Map& map = layers.map();
    const std::vector<TileClass>& terrains = map.terrain().classes;
    const TileClass* coast = findById(terrains, "coast");
    const QColor shallow = coast != nullptr ? qt(coast->color) : QColor(0x4F9FCAU);
    const QColor surf(0xB4ECF0U);
    areas_.push_back({hexContours(map, [&](Tile tile) { return layers.isWater(tile); }),
                      {{0.1, QColor(0xEFE4B8U)},
                       {0.015, QColor(0xB0AC88U), 24},
                       {-0.01, mix(shallow, surf, 0.55)},
                       softCoat(-0.11, mix(shallow, surf, 0.22), 20),
                       softCoat(-0.26, shallow)}});
    for (const TileClass& terrain : terrains) {
        const QColor color = qt(terrain.color);
        if (terrain.id == "ocean") {
            areas_.push_back({hexContours(map,
                                          [&](Tile tile) {
                                              return &layers.terrain(tile) == &terrain &&
                                                     !landAtOrBeside(layers, tile);
                                          }),
                              {softCoat(0.3, mix(shallow, color, 0.3)),
                               softCoat(0, mix(shallow, color, 0.68)), softCoat(-0.34, color)}});
        } else if (terrain.sea && &terrain != coast) {
            areas_.push_back({hexContours(map, [&](Tile tile) { return &layers.terrain(tile) == &terrain; }),
                              {softCoat(-0.09, color)}});
        }
    }
    areas_.push_back({hexContours(map, [&](Tile tile) { return layers.hasFeature(tile, "ice"); }),
                      {softCoat(0.1, QColor(190, 226, 242, 130)), {-0.02, QColor(0xE3EFF6U)}}});
}

void HexGround::paint(QPainter& painter, const TileGeometry& geometry, TileRect visible) const {
    const QTransform toPixels = hexUnitsToPixels(geometry);
    const QRectF area = toPixels.inverted().mapRect(QRectF(geometry.boundsOf(visible)));
    painter.fillRect(geometry.boundsOf(visible), base_);
    paintCoats(painter, areas_, toPixels, area);
}

} // namespace lw::app
