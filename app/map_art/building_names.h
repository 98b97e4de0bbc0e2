#pragma once

#include "core/map/map.h"

#include <QRect>
#include <QString>

#include <span>

class QPainter;

namespace lw::app {

struct BuildingName {
    QString text;
    /// In pixels from the map's corner.
    QRect plate;
};

/// Whole names beside their buildings, within the map, none over another. Where buildings are small,
/// one serves all of that type nearby; one that finds no room is left out.
std::vector<BuildingName> placeBuildingNames(std::span<const Marker> buildings, GridSize map, int tileSize);

void paintBuildingNames(QPainter& painter, std::span<const BuildingName> names, int tileSize,
                        TileRect visible);

} // namespace lw::app
