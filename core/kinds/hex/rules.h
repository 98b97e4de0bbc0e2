#pragma once

#include "core/kinds/hex/settings.h"
#include "core/kinds/hex/tiles.h"

namespace lw::hexworld {

constexpr const char* kindId = "hex";

/// How far a city works.
constexpr int cityRings = 3;

constexpr int mostWonders = 64;
constexpr int mostResources = 128;
/// A hex section without this key is given the expansions' wonders and resources when it is read.
constexpr const char* expansionsListedKey = "expansions_listed";

struct TileRules {
    std::string name;
    Color color;
    Yield yield;
    int fertility = 0;
};

struct Wonder {
    std::string id;
    std::string name;
    Color color;
    /// Its name in .Civ5Map files; may be empty.
    std::string fileId;
    int weight = 0;
    Yield yield;
    /// What it gives beyond its yield, in words.
    std::string effect;

    SiteRule site;
    JsonPath sitePath;
    /// The rules to choose between, if it has several, and the one in force.
    std::vector<ParameterChoice> variants;
    std::string variant;

    std::optional<HexSide> secondTile;
    std::optional<Terrain> terrain;
    std::optional<Elevation> elevation;
    bool coastAround = false;
    /// The first land neighbour, clockwise from east, becomes a mountain.
    bool mountainBeside = false;
    /// The radius kept free of city-states and resources, and that for fish.
    int clearance = 0;
    int fishClearance = 0;
    bool expansion = false;
};

/// A sort of tile that resources lie on.
struct Ground {
    std::string id;
    std::string name;
    SiteRule site;
};

/// A resource blocks others of its kind within a radius drawn from this range.
struct Radius {
    int least = 0;
    int most = 0;
};

/// How thickly a resource lies on one ground.
struct Deposit {
    std::size_t ground = 0;
    /// One deposit for so many tiles, of which this resource gets `share` in a hundred. With no share,
    /// it gets only minor deposits there.
    int tilesPer = 30;
    int share = 100;
    Radius radius;
};

enum class ResourceKind { Luxury, Strategic, Bonus };
inline const std::vector<std::string> resourceKindIds{"luxury", "strategic", "bonus"};

/// What a start must be short of for normalising to add a resource.
enum class Shortage { Food, Production, Plains };
inline const std::vector<std::string> shortageIds{"food", "production", "plains"};

inline const std::vector<std::string> sideIds{"east", "south_east", "south_west",
                                              "west", "north_west", "north_east"};

struct Resource {
    std::string id;
    std::string name;
    Color color;
    std::string fileId;
    ResourceKind kind = ResourceKind::Bonus;
    Yield yield;
    /// A luxury's are in order of preference, and only their radius counts.
    std::vector<Deposit> deposits;
    /// The deposits' grounds.
    ClassSet grounds;
    int major = 0;
    int minor = 0;
    /// Where half as much again as there is on land is added.
    std::optional<std::size_t> offshore;
    std::optional<Shortage> relieves;
    bool balanced = false;
    bool marshForJungle = false;
    /// Where strategic balance puts it for a start that has none of its own grounds.
    std::vector<std::size_t> fallbackGrounds;
    bool expansion = false;
};

/// How a start's surroundings are added up to one score.
struct Scoring {
    Yield weights;
    /// From the start's own tile outwards.
    std::array<int, cityRings + 1> rings{};
};

inline constexpr std::array<const char*, cityRings + 1> ringIds{"own_tile", "ring_1", "ring_2", "ring_3"};

struct Rules {
    Settings generator;
    std::array<TileRules, tunedTraitCount> tiles;
    Scoring scoring;
    /// What every wonder must pass.
    SiteRule wonderSite;
    std::vector<Wonder> wonders;
    std::vector<Ground> grounds;
    std::vector<Resource> resources;
    /// How many of each the generator places. The expansions' come last.
    int wondersInPlay = 0;
    int resourcesInPlay = 0;

    std::span<const Resource> placedResources() const { return std::span(resources).first(resourcesInPlay); }
    const TileRules& of(Trait trait) const { return tiles[static_cast<std::size_t>(trait)]; }
    /// Null for none, and for one that only a file knows.
    const Wonder* wonderOn(const Plot& plot) const {
        return plot.wonder >= 0 && plot.wonder < std::ssize(wonders) ? &wonders[plot.wonder] : nullptr;
    }
    const Resource* resourceOn(const Plot& plot) const {
        return plot.resource >= 0 && plot.resource < std::ssize(resources) ? &resources[plot.resource]
                                                                           : nullptr;
    }
};

constexpr NumberRange yieldRange{-99, 99};
constexpr NumberRange weightRange{0, 1000};
constexpr NumberRange radiusRange{0, 16};
constexpr NumberRange quantityRange{0, 99};
constexpr NumberRange densityRange{1, 100000};
constexpr NumberRange shareRange{0, 100};

inline JsonPath rulesPath() {
    return JsonPath(kindId);
}

Rules readRules(const Reader& in);

/// In the order of Trait.
std::vector<TileClass> traitClasses(const Rules& rules);

} // namespace lw::hexworld
