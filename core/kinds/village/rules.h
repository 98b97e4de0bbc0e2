#pragma once

#include "core/kinds/village/balance_rules.h"
#include "core/kinds/village/layout/layout.h"
#include "core/kinds/village/placement.h"
#include "core/kinds/village/steps/blueprint.h"
#include "core/map/map_kind.h"

#include <optional>
#include <string>
#include <vector>

namespace lw::village {

/// Rules always have a good and a biome. While a project lists none, one with this id stands in. No entry can
/// have that id, and no table shows it.
constexpr std::string_view standInId = "_none";

struct Good {
    std::string id;
    std::string name;
    Color color;
    /// What one unit counts for in a biome's score.
    double worth = 1;
};

struct Biome {
    std::string id;
    std::string name;
    std::string shortName;
    std::string description;
    /// Stands for the biome in charts and lists.
    Color color;
    /// Tints its illustrated maps.
    Color ground;
    /// One of artSetIds().
    std::string artSet;
    /// Generator inputs, each from 0 to 1. They aren't shares of the map.
    PerTerrain<Millionths> terrain;
    /// A multiplier for each good.
    std::vector<double> productivity;
    /// The rules' steps, in the same order, with this biome's overrides and values.
    std::vector<Step> steps;
    /// The terrains that some seed's map may have.
    ClassSet possible;
};

/// An optional input that multiplies all of a building's outputs.
struct Boost {
    Ingredient uses;
    double factor = 1;
};

struct Building {
    std::string id;
    std::string name;
    /// Made each cycle: its product first, then any by-products. A house has none.
    std::vector<Ingredient> outputs;
    double cycleSeconds = 0;
    /// Used up each cycle.
    std::vector<Ingredient> inputs;
    std::optional<Boost> boost;
    bool gainsFromMeadow = false;
    GridSize footprint;
    SiteRule site;
    /// Whether its rate rests on an amount or cycle that is still marked as assumed.
    bool rateAssumed = false;
    /// Its own, or else its product's.
    Color color;
    Costs costs;

    std::optional<GoodIndex> product() const {
        return outputs.empty() ? std::nullopt : std::optional(outputs.front().good);
    }
    /// As its product or as a by-product.
    bool makes(GoodIndex good) const { return amountOf(outputs, good) > 0; }
};

struct ProductionConstants {
    double haulSecondsPerTile = 0;
    /// The gain of a farm that stands wholly on meadow.
    double meadowBonus = 0;
};

/// The `village` part of a project.
struct Rules {
    GeneratorConstants generator;
    ProductionConstants production;
    Terrains terrains;
    /// In the order in which they run, as all biomes share them.
    std::vector<Step> steps;
    std::vector<StageInfo> stages;
    /// The terrains that biomes have a value for, and those that some step lays in clumps.
    std::vector<Terrain> tuned;
    std::vector<Terrain> deposits;
    std::vector<Good> goods;
    std::vector<Biome> biomes;
    std::vector<Building> buildings;
    std::vector<ModifierSet> modifierSets;
    BalanceRules balance;
    Placement placement;
    std::vector<Layout> layouts;

    /// Whether the project lists any, so that they aren't stand-ins.
    bool hasGoods() const { return goods.empty() || goods.front().id != standInId; }
    bool hasBiomes() const { return biomes.empty() || biomes.front().id != standInId; }
};

constexpr NumberRange terrainValueRange{0, 1};
constexpr NumberRange multiplierRange{0, 100};
constexpr NumberRange worthRange{0, 1'000'000};
constexpr NumberRange amountRange{0.001, 1'000'000};
constexpr NumberRange cycleRange{1, 1'000'000};
constexpr NumberRange boostFactorRange{1, 100};
constexpr NumberRange footprintRange{1, 12};
constexpr NumberRange haulSecondsRange{0, 3600};
constexpr NumberRange meadowBonusRange{0, 10};

Rules readRules(const Reader& in);

// Where these things are in a project.
JsonPath rulesPath();
JsonPath balancePath();
JsonPath goodPath(const Good& good);
JsonPath biomePath(const Biome& biome);
JsonPath buildingPath(const Building& building);
JsonPath buildingPath(const CivicBuilding& building);
JsonPath terrainPath(const TileClass& terrain);
JsonPath terrainValuePath(const Biome& biome, const TileClass& terrain);
/// Where the step is or, given a biome, where that overrides it.
JsonPath stepPath(const Step& step, const Biome* biome = nullptr);
JsonPath multiplierPath(const Biome& biome, const Good& good);

} // namespace lw::village
