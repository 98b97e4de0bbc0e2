#pragma once

#include "core/kinds/classic/settings.h"
#include "core/kinds/classic/terrain.h"

namespace lw::classic {

struct Yield {
    int food = 0;
    int shields = 0;
    int trade = 0;

    Yield operator+(Yield other) const {
        return {food + other.food, shields + other.shields, trade + other.trade};
    }
    Yield operator-(Yield other) const {
        return {food - other.food, shields - other.shields, trade - other.trade};
    }
    int total() const { return food + shields + trade; }
    bool operator==(const Yield&) const = default;
};

/// One of the three things that tiles yield.
struct Output {
    const char* id;
    const char* name;
    int Yield::*amount;
    Color color;
};

inline constexpr std::array<Output, 3> outputs{{{"food", "Food", &Yield::food, {0x3F9A52}},
                                                {"shields", "Shields", &Yield::shields, {0x3B66B8}},
                                                {"trade", "Trade", &Yield::trade, {0xE0A11B}}}};

/// One of the 24 records: a terrain, or the special that replaces it.
struct Record {
    std::string name;
    int move = 0;
    /// In halves.
    int defence = 0;
    Yield yield;
    /// Its meaning is unknown.
    int f5 = 0;
    /// The terrain's code in map files.
    int f6 = 0;
};

/// Irrigating or mining a terrain: it adds to a yield, turns the terrain into another, or can't be done.
struct Work {
    int bonus = 0;
    std::optional<Terrain> becomes;
    int cost = 0;
};

struct TerrainRules {
    Color color;
    Record plain;
    Record special;
    Work irrigation;
    Work mine;
    int roadTrade = 0;
    std::optional<Terrain> agesInto;

    const Record& record(bool isSpecial) const { return isSpecial ? special : plain; }
};

struct Government {
    std::string id;
    std::string name;
    /// Takes 1 from any yield above 2, unless the city is celebrating.
    bool penalty = false;
    /// Adds 1 to any trade.
    bool tradeBonus = false;
    bool tradeBonusCelebrating = false;
};

struct Rules {
    Settings generator;
    PerTerrain<TerrainRules> terrains;
    std::vector<Government> governments;
};

constexpr NumberRange moveRange{1, 99};
constexpr NumberRange amountRange{0, 99};
constexpr NumberRange byteRange{0, 255};

inline JsonPath rulesPath() {
    return JsonPath("classic");
}

Rules readRules(const Reader& in);

} // namespace lw::classic
