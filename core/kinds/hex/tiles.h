#pragma once

#include "core/placement/site_rule.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace lw::hexworld {

/// A map from a file may hold values beyond the last, for terrains and features that only it knows.
enum class Terrain : std::int16_t { Grass, Plains, Desert, Tundra, Snow, Coast, Ocean, Lake };
enum class Elevation : std::uint8_t { Flat, Hill, Mountain };
enum class Feature : std::int16_t { None = -1, Forest, Jungle, Marsh, Oasis, FloodPlains, Ice, Atoll };

constexpr int terrainCount = 8;
constexpr int elevationCount = 3;
constexpr int featureCount = 7;

/// What site rules count: the terrains, elevations and features, and then what follows from them.
// clang-format off
enum class Trait : std::uint8_t {
    Grass, Plains, Desert, Tundra, Snow, Coast, Ocean, Lake,
    Flat, Hill, Mountain,
    Forest, Jungle, Marsh, Oasis, FloodPlains, Ice, Atoll,
    River, FreshWater, Coastal,
    Inland, Land, Water, Sea, AnyFeature, Mainland, NearStart, MapEdge
};
// clang-format on

/// The traits before Inland have a name, colour, yield and fertility in the project.
constexpr int tunedTraitCount = static_cast<int>(Trait::Inland);

/// In the order of Trait.
inline const std::vector<std::string> traitIds{
    "grass", "plains",  "desert",   "tundra",      "snow",    "coast",  "ocean", "lake",
    "flat",  "hill",    "mountain", "forest",      "jungle",  "marsh",  "oasis", "flood_plains",
    "ice",   "atoll",   "river",    "fresh_water", "coastal", "inland", "land",  "water",
    "sea",   "feature", "mainland", "near_start",  "map_edge"};

constexpr Trait traitOf(Terrain terrain) {
    return static_cast<Trait>(terrain);
}
constexpr Trait traitOf(Elevation elevation) {
    return static_cast<Trait>(terrainCount + static_cast<int>(elevation));
}
constexpr Trait traitOf(Feature feature) {
    return static_cast<Trait>(terrainCount + elevationCount + static_cast<int>(feature));
}

template <class... Traits>
constexpr ClassSet setOf(Traits... traits) {
    return {((std::uint64_t{1} << static_cast<unsigned>(traits)) | ...)};
}

/// The ids of `count` traits from `first` on.
inline std::vector<std::string> traitIdsFrom(Trait first, int count) {
    const auto begin = traitIds.begin() + static_cast<int>(first);
    return {begin, begin + count};
}

/// One tile. Its resource, wonder and region are positions in their lists.
struct Plot {
    static constexpr std::int16_t none = -1;

    Terrain terrain = Terrain::Ocean;
    Feature feature = Feature::None;
    Elevation elevation = Elevation::Flat;
    bool river = false;
    std::int16_t resource = none;
    std::int16_t quantity = 0;
    std::int16_t wonder = none;
    std::int16_t region = none;

    constexpr bool isWater() const { return terrain >= Terrain::Coast && terrain <= Terrain::Lake; }
    constexpr bool isSea() const { return terrain == Terrain::Coast || terrain == Terrain::Ocean; }
    constexpr bool hasKnownTerrain() const { return terrain <= Terrain::Lake; }
    bool hasKnownFeature() const { return feature != Feature::None && feature <= Feature::Atoll; }
    bool operator==(const Plot&) const = default;
};

struct Yield {
    int food = 0;
    int production = 0;
    int gold = 0;
    int science = 0;
    int culture = 0;
    int faith = 0;

    Yield operator+(const Yield& other) const {
        return {food + other.food,       production + other.production, gold + other.gold,
                science + other.science, culture + other.culture,       faith + other.faith};
    }
    bool operator==(const Yield&) const = default;
};

/// One of the things that tiles yield.
struct Output {
    const char* id;
    const char* name;
    int Yield::*amount;
    Color color;
};

inline constexpr std::array<Output, 6> outputs{{{"food", "Food", &Yield::food, {0x3F9A52}},
                                                {"production", "Production", &Yield::production, {0xC4692B}},
                                                {"gold", "Gold", &Yield::gold, {0xE0B31B}},
                                                {"science", "Science", &Yield::science, {0x3B86C8}},
                                                {"culture", "Culture", &Yield::culture, {0xA650B8}},
                                                {"faith", "Faith", &Yield::faith, {0x8FA3B8}}}};
/// Only wonders yield the others.
inline constexpr std::span<const Output> groundOutputs{outputs.data(), 3};

} // namespace lw::hexworld
