#pragma once

#include "app/kinds/hex/art/hex_layers.h"

// What a hex world's later stages put on it. It looks the same in both styles.
namespace lw::app {

/// Resources are left out below the first size, and are dots below the second.
constexpr int smallestResourceTile = 6;
constexpr int smallestPicturedResourceTile = 20;

void paintHexResources(QPainter& painter, const HexLayers& layers, const TileGeometry& geometry,
                       TileRect visible);
void paintRegionBorders(QPainter& painter, const HexLayers& layers, const TileGeometry& geometry,
                        TileRect visible);

/// Wonders, city-states and starts. They are larger than a small tile, so that they can be found on the whole
/// map.
void paintHexPlaces(QPainter& painter, const HexLayers& layers, const TileGeometry& geometry,
                    TileRect visible);

} // namespace lw::app
