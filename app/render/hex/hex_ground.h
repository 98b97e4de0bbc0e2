#pragma once

#include "app/render/hex/hex_shapes.h"

namespace lw::app {

/// The illustrated ground of a hex world, below anything that stands on it: land, shores, sea and ice.
class HexGround {
public:
    explicit HexGround(const HexLayers& layers);

    void paint(QPainter& painter, const TileGeometry& geometry, TileRect visible) const;

private:
    enum class Rim { Soft, Smooth };

    struct Coat {
        /// How far it reaches beyond its tiles, in tile widths.
        double spread = 0;
        QColor color;
        /// It is left out on smaller tiles, where it would cost time and show nothing.
        int smallestTile = 0;
        Rim rim = Rim::Soft;
    };

    struct Patch {
        Contours contours;
        std::vector<Coat> coats;
    };

    void addLand(const HexLayers& layers);
    void addWater(const HexLayers& layers);

    QColor base_;
    std::vector<Patch> patches_;
};

} // namespace lw::app
