#pragma once

#include "app/map_art/map_painter.h"

#include <span>

namespace lw::app {

/// Art comes from resources/art/buildings by the building's id, or is a plain workshop. One with a problem
/// is flagged.
void paintBuildings(QPainter& painter, std::span<const Marker> buildings, MapStyle style, int tileSize,
                    TileRect visible);

/// The mark of a building that has a problem, alone.
void paintProblemFlag(QPainter& painter, const Marker& building, int tileSize);

void paintBuildingArt(QPainter& painter, const std::string& id, QPoint corner, int side);

/// The footprint's tile that stands for it: the one under the pointer, and the one that its site lights up.
constexpr Tile handleOf(GridSize footprint) {
    return {(footprint.width - 1) / 2, (footprint.height - 1) / 2};
}

} // namespace lw::app
