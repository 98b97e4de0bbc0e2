#pragma once

#include "core/kinds/hex/saved_world.h"

namespace lw::hexworld {

constexpr const char* startMarker = "start";
constexpr const char* cityStateMarker = "city_state";
constexpr const char* scenarioCityMarker = "city";

/// `saved` is null for a generated world.
Map worldMap(const World& world, const SavedWorld* saved);
/// Its layers of classes, its river layer and its markers alone.
Map groundMap(const World& world, const SavedWorld* saved);

/// Fills a blank world of the map's grid with all that metrics need.
void readMap(const Map& map, World& world);

/// Terrains, elevations, features and the river.
std::vector<TileClass> groundClasses(const Rules& rules);

/// The classes of the layers terrain, elevation, feature, resource and wonder.
struct PlotClasses {
    PlotClasses(const Rules& rules, const SavedWorld* saved);

    std::vector<TileClass> terrains;
    std::vector<TileClass> elevations;
    std::vector<TileClass> features;
    std::vector<TileClass> resources;
    std::vector<TileClass> wonders;
};

struct SpacingInfo {
    const char* id;
    /// What it keeps away, in the plural.
    const char* what;
    Color color;
};

/// In the order of Spacing.
inline constexpr std::array<SpacingInfo, spacingCount> spacingInfos{
    {{"spacing_start", "starts", {0xC2353F}},
     {"spacing_wonder", "wonders", {0x8E4FC0}},
     {"spacing_city_state", "city-states", {0x30363F}},
     {"spacing_luxury", "luxuries", {0xD1498F}},
     {"spacing_strategic", "strategic resources", {0xC4692B}},
     {"spacing_bonus", "bonus resources", {0x7A5A1E}},
     {"spacing_fish", "fish", {0xE08A3C}}}};

} // namespace lw::hexworld
