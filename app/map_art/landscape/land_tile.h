#pragma once

#include "core/map/map.h"

#include <QColor>

namespace lw::app {

/// Each is its own height.
enum class Relief : std::uint8_t { Flat, Hills, Mountains };

/// What grows, lies or floats on a tile.
enum class Cover : std::uint8_t {
    None,
    Meadow,
    Steppe,
    Dunes,
    Moss,
    Drifts,
    Fields,
    Marsh,
    Forest,
    Taiga,
    Jungle,
    Waves,
    Floes
};

/// One tile of a world as an illustrator needs it, whatever its kind calls it.
struct LandTile {
    QRgb color = 0;
    bool water = false;
    /// Its shore has no sand.
    bool cold = false;
    Relief relief = Relief::Flat;
    Cover cover = Cover::None;
    /// Something else is drawn here, so the scenery keeps away.
    bool cleared = false;
};

/// A world's tiles. A place in it is measured in columns and rows from its corner, so that it suits any zoom.
struct LandGrid {
    GridSize size{1, 1};
    GridShape shape = GridShape::Square;
    bool wraps = false;
    /// Row by row, north first.
    std::vector<LandTile> tiles;

    double shiftOf(int row) const {
        return shape != GridShape::Square && HexGrid{.shape = shape}.isShifted(row) ? 0.5 : 0;
    }
    QPointF centreOf(Tile tile) const { return {tile.x + 0.5 + shiftOf(tile.y), tile.y + 0.5}; }
    /// A key's swatch, which must be plain enough to stand for every tile of its terrain.
    bool isSwatch() const { return size.area() == 1; }
};

} // namespace lw::app
