#pragma once

#include "core/kinds/hex/settings.h"

#include <array>

// Each setting's key, range and words, for its reader and its control.
namespace lw::hexworld {

struct NumberSpec {
    const char* key;
    int Settings::*member;
    const char* section;
    const char* name;
    NumberRange allowed;
    NumberRange slider;
    const char* help;
    /// Below 1 for a decimal, which is held in thousandths.
    double step = 1;
};

struct SwitchSpec {
    const char* key;
    bool Settings::*member;
    const char* section;
    const char* name;
    const char* help;
};

// clang-format off
inline constexpr std::array<LuxuryField, 5> luxuryFieldList{{
    {"regional_luxuries", &LuxuryCounts::regional, "Regional", "Luxuries of its own type that a region gets"},
    {"sparse_luxuries", &LuxuryCounts::sparse, "Sparse", "The world's target of luxuries, with sparse resources"},
    {"luxuries", &LuxuryCounts::standard, "Luxuries", "The world's target of luxuries"},
    {"abundant_luxuries", &LuxuryCounts::abundant, "Abundant", "The world's target of luxuries, with abundant resources"},
    {"luxuries_left_out", &LuxuryCounts::leftOut, "Left out", "Types of luxury that a world goes without"},
}};

inline constexpr std::array<ExtentField, 6> extentFieldList{{
    {"players", &Extent::players, "", "Players", playerRange, "How many regions and starts there are."},
    {"city_states", &Extent::cityStates, "", "City-states", cityStateRange, "How many city-states are wanted."},
    {"wonders", &Extent::wonders, "", "Wonders", wonderCountRange, "How many natural wonders are wanted. None appears twice."},
    {"width", &Extent::width, "", "Width", widthRange, "Tiles from west to east. The world wraps this way."},
    {"height", &Extent::height, "", "Height", heightRange, "Rows from pole to pole."},
    {"continents", &Extent::continents, "Terrain", "Continents", continentRange,
     "How many continents there are. On Plates, a low sea joins them and a high one breaks them up."},
}};

inline constexpr std::array<NumberSpec, 17> numberSpecs{{
    {"sea_level", &Settings::seaLevel, "", "Sea level", {0.2, 0.98}, {0.4, 0.85},
     "On Plates, the share of the world that is under water. The other types keep about two thirds of that land.", 0.01},
    {"temperature", &Settings::temperature, "", "Temperature", {-1, 1}, {-1, 1},
     "Moves the bands of jungle, desert, tundra and ice towards the poles.", 0.05},
    {"rainfall", &Settings::rainfall, "", "Rainfall", {-1, 1}, {-1, 1},
     "More rain brings grass, forest, jungle and rivers; less brings plains and desert.", 0.05},
    {"age", &Settings::age, "", "Age", {2, 6}, {3, 5},
     "In billions of years. An older world has fewer mountains and hills.", 0.1},
    {"river_catchment", &Settings::riverCatchment, "Terrain", "River catchment", {2, 1000}, {4, 40},
     "How many tiles of average rain must drain through an edge to make a river, on a world of 80×52."},
    {"tiles_per_lake", &Settings::tilesPerLake, "Terrain", "Tiles per lake", {4, 100000}, {20, 400},
     "One in so many inland tiles without a river becomes a lake."},
    {"largest_lake", &Settings::largestLake, "Terrain", "Largest lake", {1, 100}, {1, 30},
     "A larger body of water is a sea."},
    {"coastal_bonus", &Settings::coastalBonus, "Starts", "Coastal bonus", {0, 200}, {0, 100},
     "What a site on the coast gains in the search for starts."},
    {"levelling", &Settings::levelling, "Starts", "Levelling", {0, 18}, {0, 12},
     "The most bonus resources that a start is given to bring it nearer the best one. The game adds none."},
    {"start_to_start", &Settings::startToStart, "Spacing", "Start to start", {0, 32}, {0, 16},
     "A start this close to an earlier one is a last resort."},
    {"start_to_wonder", &Settings::startToWonder, "Spacing", "Start to wonder", {0, 32}, {0, 12},
     "Tiles this close to a start count as near it in the wonders' rules."},
    {"start_to_city_state", &Settings::startToCityState, "Spacing", "Start to city-state", {0, 32}, {0, 12},
     "No city-state stands this close to a start."},
    {"city_state_to_city_state", &Settings::cityStateToCityState, "Spacing", "Between city-states", {0, 32}, {0, 12},
     "No city-state stands this close to another."},
    {"city_to_resource", &Settings::cityToResource, "Spacing", "City to resource", {0, 32}, {0, 6},
     "Luxury and bonus resources keep this far from starts and city-states, but for those given to them."},
    {"regional_luxuries", &Settings::regionalLuxuries, "Resources", "Regional luxuries", {0, 50}, {0, 10},
     "How many of its own luxury a region gets, beyond the one at its start."},
    {"tiles_per_luxury", &Settings::tilesPerLuxury, "Resources", "Tiles per random luxury", {4, 100000}, {20, 300},
     "One luxury that belongs to no region is scattered for so many land tiles."},
    {"tiles_per_minor_deposit", &Settings::tilesPerMinorDeposit, "Resources", "Tiles per minor deposit", {2, 100000}, {8, 100},
     "One small strategic deposit is scattered for so many flat land tiles."},
}};

inline constexpr std::array<SwitchSpec, 5> switchSpecs{{
    {"coastal_starts", &Settings::coastalStarts, "", "Coastal starts",
     "Puts every start on the coast, where its region has one. Archipelago always does."},
    {"expansions", &Settings::expansions, "Resources", "Use the expansions",
     "Places the expansions' wonders and resources too. Plates never does."},
    {"strategic_balance", &Settings::strategicBalance, "Starts", "Strategic balance",
     "Gives every start the strategic resources that are marked as balanced, within three tiles."},
    {"legendary_starts", &Settings::legendaryStarts, "Starts", "Legendary starts",
     "Gives every start two more food resources."},
    {"ignore_starts", &Settings::ignoreStarts, "Spacing", "Ignore the starts",
     "A control for surveys: neither wonders nor city-states keep their distance from the starts."},
}};
// clang-format on

inline const std::vector<ParameterChoice> regionMethods{
    {"landmasses", "By landmass"}, {"biggest_landmass", "Biggest landmass only"}, {"rectangle", "Whole map"}};

inline const std::vector<ParameterChoice> mapTypes{{"plates", "Plates"},
                                                   {"continents", "Continents"},
                                                   {"pangaea", "Pangaea"},
                                                   {"archipelago", "Archipelago"},
                                                   {"mirrored", "Mirrored"}};

inline const std::vector<ParameterChoice> plenties{
    {"sparse", "Sparse"}, {"standard", "Standard"}, {"abundant", "Abundant"}, {"legendary", "Legendary"}};

} // namespace lw::hexworld
