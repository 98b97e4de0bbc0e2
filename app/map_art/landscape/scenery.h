#pragma once

#include "app/map_art/landscape/rivers.h"
#include "app/map_art/landscape/scenery_art.h"

namespace lw::app {

/// A tree, hill or the like in its place.
struct PlacedProp {
    Prop prop = Prop::Tuft;
    std::uint8_t picture = 0;
    /// Of the ground, for a prop that takes it.
    QRgb color = 0;
    QPointF foot;
    /// In tiles.
    double side = 0;
};

/// What stands on the tiles, which may lie round the world, in the order to paint it. Each prop keeps to its
/// side of the shore and clear of rivers. A tile's props depend on its place and not on the seed, so that
/// they hold still while sliders move.
std::vector<PlacedProp> sceneryOf(const LandGrid& grid, const Ground& ground, const Rivers& rivers,
                                  TileRect tiles, int tileSize);

} // namespace lw::app
