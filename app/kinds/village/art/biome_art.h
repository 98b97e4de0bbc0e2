#pragma once

#include "app/kinds/village/art/terrain_looks.h"

namespace lw::app {

/// Patches or hills on open ground. They must stay faint, or they would pass for a terrain.
struct GroundRelief {
    enum class Edge { Round, Jagged };

    QRgb color = 0;
    /// Of the innermost step; the rest is the ground.
    double strength = 0;
    /// In tiles, from west to east, and from one to the next.
    double radius = 3;
    double spacing = 8;
    /// Its height over its width.
    double flatness = 0.7;
    int steps = 2;
    /// How tall each step's south face is, in tiles. A relief that has faces hides those before it.
    double face = 0;
    QRgb faceColor = 0;
    Edge edge = Edge::Round;
};

/// What one of village::artSetIds() draws.
struct BiomeArt {
    std::string id;
    std::string name;
    std::vector<GroundRelief> reliefs;
    /// In place of the shipped looks with these ids.
    std::vector<TerrainLook> looks;
    QRgb bank = 0xEFE0AE;

    /// Lives as long as the program.
    const TerrainLook& lookFor(const TileClass& terrain, const Surroundings& surroundings = {}) const;
};

/// In the order for a picker.
const std::vector<BiomeArt>& biomeArts();
/// The first stands for any id that isn't listed.
const BiomeArt& biomeArtOf(std::string_view id);

} // namespace lw::app
