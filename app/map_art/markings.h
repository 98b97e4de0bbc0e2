#pragma once

#include "core/map/map.h"

#include <functional>

class QPainter;

namespace lw::app {

/// Game is the project's own art, and Illustrated where it has none. A kind is never asked to draw it.
enum class MapStyle { Game, Illustrated, Flat };

/// Something drawn on a map that its key should explain.
struct MapSign {
    std::string name;
    /// In a square at the painter's origin.
    std::function<void(QPainter& painter, int side)> paint;
};

/// What a kind draws on one map in every style, the flat one too. It must be quick to prepare. As it stands,
/// this class leaves everything to the painter.
class Markings {
public:
    virtual ~Markings() = default;

    /// The id of the layer of numbers to show while no overlay is chosen; empty for none.
    virtual std::string restingOverlay() const { return {}; }
    /// Paints a class of a layer above the terrain, alone on one flat tile. False if it has no sign for it.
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
    /// The markers. False leaves those that have a badge to be drawn as that.
    virtual bool paintPlaces(QPainter& /*painter*/, MapStyle /*style*/, int /*tileSize*/,
                             TileRect /*visible*/) const {
        return false;
    }
};

} // namespace lw::app
