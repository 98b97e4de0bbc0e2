#pragma once

#include "app/kinds/hex/art/hex_shapes.h"

namespace lw::app {

/// The illustrated ground of a hex world, below anything that stands on it: land, shores, sea and ice.
class HexGround {
public:
    explicit HexGround(const HexLayers& layers);

    void paint(QPainter& painter, const TileGeometry& geometry, TileRect visible) const;

private:
    void addLand(const HexLayers& layers);
    void addWater(const HexLayers& layers);

    QColor base_;
    std::vector<CoatedArea> areas_;
};

} // namespace lw::app
