#pragma once

#include "core/map/map.h"

#include <functional>
#include <memory>

class QPainter;

namespace lw::app {

/// Something drawn on a map that its key should explain.
struct MapSign {
    std::string name;
    /// In a square at the painter's origin.
    std::function<void(QPainter& painter, int side)> paint;
};

/// One map prepared for the illustrated style. Each map kind has art of its own.
class Illustration {
public:
    virtual ~Illustration() = default;

    /// Paints at least the visible tiles, with the map's corner at the painter's origin.
    virtual void paint(QPainter& painter, int tileSize, TileRect visible) const = 0;
    /// The art that a terrain has on this map, which its key must show too.
    virtual std::string artOf(const TileClass& terrain) const { return terrain.art; }
    /// Paints a class of a layer above the terrain, alone on one tile. False if it has no art for that layer.
    virtual bool paintClass(QPainter& /*painter*/, const Layer& /*layer*/, Layer::Cell /*cell*/,
                            int /*tileSize*/) const {
        return false;
    }
    /// The same in the flat style.
    virtual bool paintFlatClass(QPainter& /*painter*/, const Layer& /*layer*/, Layer::Cell /*cell*/,
                                int /*tileSize*/) const {
        return false;
    }

    /// The layers above the terrain in the flat style. False leaves them to be drawn as dots.
    virtual bool paintFlatDetail(QPainter& /*painter*/, int /*tileSize*/, TileRect /*visible*/) const {
        return false;
    }
    /// What the area shows at this size besides terrain.
    virtual std::vector<MapSign> signs(bool /*flat*/, int /*tileSize*/, TileRect /*area*/) const {
        return {};
    }
    /// Any outlines besides those of the map's zones.
    virtual void paintOutlines(QPainter& /*painter*/, int /*tileSize*/, TileRect /*visible*/) const {}
    /// The markers, in every style. False leaves them to be drawn as badges.
    virtual bool paintPlaces(QPainter& /*painter*/, int /*tileSize*/, TileRect /*visible*/) const {
        return false;
    }
};

std::unique_ptr<Illustration> illustrateVillage(const Map& map);
std::unique_ptr<Illustration> illustrateClassic(const Map& map);
std::unique_ptr<Illustration> illustrateHex(const Map& map);

} // namespace lw::app
