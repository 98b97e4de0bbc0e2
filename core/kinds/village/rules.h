#pragma once

#include "core/kinds/village/balance_rules.h"
#include "core/kinds/village/blueprint.h"
#include "core/kinds/village/layout/layout.h"
#include "core/kinds/village/placement.h"

#include <optional>
#include <string>
#include <vector>

namespace lw::village {

/// A position in Rules::goods.
using GoodIndex = std::size_t;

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
    TerrainValues terrain;
    /// A multiplier for each good.
    std::vector<double> productivity;
};

struct Ingredient {
    GoodIndex good = 0;
    /// Used up each cycle.
    double amount = 0;
};

/// An optional input that multiplies a building's output.
struct Boost {
    Ingredient uses;
    double factor = 1;
};

struct Building {
    std::string id;
    std::string name;
    GoodIndex output = 0;
    double amount = 0;
    double cycleSeconds = 0;
    std::vector<Ingredient> inputs;
    std::optional<Boost> boost;
    bool gainsFromMeadow = false;
    GridSize footprint;
    SiteRule site;
    /// Whether its rate rests on an amount or cycle that is still marked as assumed.
    bool rateAssumed = false;
    /// Its own, or else its output's.
    Color color;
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
    std::vector<Good> goods;
    std::vector<Biome> biomes;
    std::vector<Building> buildings;
    std::vector<ModifierSet> modifierSets;
    BalanceRules balance;
    Placement placement;
    std::vector<Layout> layouts;
};

constexpr NumberRange terrainValueRange{0, 1};
constexpr NumberRange multiplierRange{0, 100};
constexpr NumberRange worthRange{0, 1'000'000};
constexpr NumberRange amountRange{0.001, 1'000'000};
constexpr NumberRange cycleRange{1, 1'000'000};
constexpr NumberRange boostFactorRange{1, 100};
constexpr NumberRange footprintRange{1, 12};

Rules readRules(const Reader& in);

// Where these things are in a project.
JsonPath rulesPath();
JsonPath balancePath();
JsonPath goodPath(const Good& good);
JsonPath biomePath(const Biome& biome);
JsonPath buildingPath(const Building& building);
JsonPath terrainValuePath(const Biome& biome, Terrain terrain);
JsonPath multiplierPath(const Biome& biome, const Good& good);

} // namespace lw::village
