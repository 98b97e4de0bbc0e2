#pragma once

#include "core/grid/hex_corners.h"
#include "core/kinds/hex/saved_world.h"
#include "core/map/edited_world.h"

// A hex world as a project keeps it. The ground under a wonder that was put there by hand is kept as it was,
// so that the wonder can be judged by it and taken away again.
namespace lw::hexworld {

constexpr const char* terrainLayer = "terrain";
constexpr const char* elevationLayer = "elevation";
constexpr const char* featureLayer = "feature";
constexpr const char* resourceLayer = "resource";
constexpr const char* quantityLayer = "quantity";
constexpr const char* wonderLayer = "wonder";
/// The names of a scenario's cities, and the continents' art in its file.
constexpr const char* cityLayer = "city";
constexpr const char* artLayer = "art";

/// The rivers along one side of each tile. The words say which way they flow.
struct RiverLayer {
    const char* id;
    const char* clockwise;
    const char* anticlockwise;
};

/// In the order of HexSide.
inline constexpr std::array<RiverLayer, 3> riverLayers{{{"river_east", "south", "north"},
                                                        {"river_south_east", "south_west", "north_east"},
                                                        {"river_south_west", "north_west", "south_east"}}};

inline HexGrid gridOf(const WorldState& state) {
    return gridOf(state.size, state.wraps);
}

inline HexEdge edgeOf(const RiverEdge& river) {
    return {river.tile, river.side, river.clockwise};
}

void setRiver(WorldState& state, const HexEdge& edge);

WorldState worldStateOf(const Map& map);

/// Without the changes that new wonders make.
SavedWorld groundOf(const Rules& rules, const WorldState& state);

SavedWorld shownWorldOf(const Rules& rules, const EditedWorld& world);

/// Gives a blank world the tiles, with their areas and traits.
void layGround(World& world, const SavedWorld& saved);

} // namespace lw::hexworld
