#pragma once

#include "core/base/color.h"

#include <QImage>

#include <vector>

namespace lw::app {

/// One of the shipped looks that a village's terrain can have.
struct TerrainArt {
    std::string id;
    std::string name;
    /// It is drawn for a terrain of this colour, and tinted for any other.
    Color color;
};

/// In the order for a picker. The first is soft plain colour, as is any id that isn't listed.
const std::vector<TerrainArt>& terrainArts();

/// One tile of that art in that colour, as a legend shows it on a biome's ground.
QImage terrainSwatch(const std::string& artId, Color color, Color ground, int side);

/// A tree of that art set.
QImage artSetSwatch(const std::string& artSet, int side);

} // namespace lw::app
