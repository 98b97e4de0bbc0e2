#pragma once

#include "app/map_art/landscape/scenery.h"

namespace lw::app {

/// The illustrated land and sea of a world of squares or hexes: ground, rivers, and what stands on them.
class Landscape {
public:
    Landscape(LandGrid grid, const Drainage& drainage);

    /// Paints the bounds of `visible`, with the map's corner at the painter's origin.
    void paint(QPainter& painter, int tileSize, TileRect visible) const;
    /// Just what stands on the ground.
    void paintProps(QPainter& painter, int tileSize, TileRect visible) const;

private:
    std::vector<PlacedProp> propsIn(TileRect visible, int tileSize) const;
    LandView viewOf(const QPainter& painter, int tileSize, TileRect visible) const;

    LandGrid grid_;
    Ground ground_;
    Rivers rivers_;
};

} // namespace lw::app
