#pragma once

#include "core/map/map.h"

#include <memory>

class QPainter;

namespace lw::app {

/// One map prepared for the illustrated style. Each map kind has art of its own.
class Illustration {
public:
    virtual ~Illustration() = default;

    /// Paints at least the visible tiles, with the map's corner at the painter's origin.
    virtual void paint(QPainter& painter, int tileSize, TileRect visible) const = 0;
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
