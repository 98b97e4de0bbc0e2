#pragma once

#include "app/kinds/hex/art/hex_layers.h"
#include "app/map_art/contours.h"

#include <QTransform>

// The natural-looking lines of a hex world. They are measured in tile widths, so that they suit any zoom, and
// they waver by place alone, so that they hold still while sliders move and meet again round the world.
namespace lw::app {

QTransform hexUnitsToPixels(const TileGeometry& geometry);

/// Also asks about positions a little off the map, so that shapes run on over its edges.
Contours hexContours(const Map& map, const std::function<bool(Tile)>& isInside);

class HexRivers {
public:
    explicit HexRivers(const HexLayers& layers);

    void paint(QPainter& painter, const TileGeometry& geometry, TileRect visible) const;

private:
    /// From the middle of one edge, round a corner.
    struct Bend {
        QPointF from;
        QPointF corner;
        QPointF to;
        /// 0 for a stream, and more for a greater river.
        int rank = 0;
        /// It runs out into water, where it has no banks.
        bool mouth = false;
    };

    std::vector<Bend> bends_;
};

} // namespace lw::app
