#include "core/kinds/classic/yields.h"

#include "core/base/ids.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

/// A yield on its way through the rules. Words are made only if someone wants them.
struct Tally {
    Yield yield;
    std::vector<YieldStep>* steps;

    template <class... Values>
    void note(fmt::format_string<Values...> cause, Values&&... values) const {
        if (steps != nullptr) {
            steps->push_back({fmt::format(cause, std::forward<Values>(values)...), yield});
        }
    }

    template <class Change>
    void changeEach(Change change) {
        yield = {change(yield.food), change(yield.shields), change(yield.trade)};
    }
};

void takeRecord(const Rules& rules, const TileState& tile, Tally& tally) {
    const TerrainRules& terrain = rules.terrains[tile.terrain];
    tally.yield = terrain.plain.yield;
    tally.note("{}", terrain.plain.name);
    if (tile.special) {
        tally.yield = terrain.special.yield;
        tally.note("Special {} replaces it", terrain.special.name);
    }
}

void applyWork(const Rules& rules, TileState& tile, const char* name, Work TerrainRules::*kind,
               int Yield::*amount, Tally& tally) {
    const Work& work = rules.terrains[tile.terrain].*kind;
    if (work.becomes) {
        tile.terrain = *work.becomes;
        const Record& record = rules.terrains[tile.terrain].record(tile.special);
        tally.yield = record.yield;
        tally.note("{} (work {}) makes it {}", name, work.cost, record.name);
    } else if (work.bonus > 0) {
        tally.yield.*amount += work.bonus;
        tally.note("{} (work {})", name, work.cost);
    }
}

void applyGovernment(const Government& government, bool celebrating, Tally& tally) {
    const Yield before = tally.yield;
    if (government.penalty && !celebrating) {
        tally.changeEach([](int amount) { return amount > 2 ? amount - 1 : amount; });
        if (tally.yield != before) {
            tally.note("{} takes 1 from any above 2", government.name);
        }
    }
    if (tally.yield.trade > 0 &&
        (government.tradeBonus || (celebrating && government.tradeBonusCelebrating))) {
        ++tally.yield.trade;
        tally.note("{}{}", government.name, government.tradeBonus ? "" : ", celebrating");
    }
}

} // namespace

Yield yieldOf(const Rules& rules, TileState tile, std::vector<YieldStep>* steps) {
    Tally tally{{}, steps};
    const Improvements done = tile.improvements;
    takeRecord(rules, tile, tally);
    if (done.irrigation) {
        applyWork(rules, tile, "Irrigation", &TerrainRules::irrigation, &Yield::food, tally);
    } else if (done.mine) {
        applyWork(rules, tile, "Mine", &TerrainRules::mine, &Yield::shields, tally);
    }
    const TerrainRules& terrain = rules.terrains[tile.terrain];
    const int move = terrain.record(tile.special).move;
    if (done.road || done.rail) {
        tally.yield.trade += terrain.roadTrade;
        tally.note("Road (work {}{})", 2 * move,
                   tile.terrain == Terrain::River ? ", needs Bridge Building" : "");
    }
    if (hasShieldPattern(tile.terrain)) {
        tally.yield.shields = tile.shieldPlace ? tally.yield.shields : 0;
        tally.note("The pattern {}", tile.shieldPlace ? "keeps its shield" : "has no shield here");
    }
    if (tile.colossus && tally.yield.trade > 0) {
        ++tally.yield.trade;
        tally.note("Colossus");
    }
    if (done.rail) {
        tally.changeEach([](int amount) { return amount + amount / 2; });
        tally.note("Rail (work {}) adds half", 4 * move);
    }
    if (tile.government != nullptr) {
        applyGovernment(*tile.government, tile.celebrating, tally);
    }
    if (done.pollution) {
        tally.changeEach([](int amount) { return (amount + 1) / 2; });
        tally.note("Pollution halves it");
    }
    return tally.yield;
}

std::string yieldText(Yield yield) {
    return fmt::format("{} food, {}, {} trade", yield.food, counted(yield.shields, "shield"), yield.trade);
}

std::vector<Assumption> yieldAssumptions(const Rules& rules, bool hasSavedWorld) {
    Assumption government{"government", "Government", {{"none", "No government"}}};
    for (const Government& each : rules.governments) {
        government.choices.push_back({each.id, each.name});
    }
    Assumption work{"work", "Land", {{"none", "Unimproved"}, {"irrigation", "Irrigated"}, {"mine", "Mined"}}};
    if (hasSavedWorld) {
        work.choices.push_back({"saved", "As saved"});
    }
    return {government,
            work,
            {"roads", "Roads", {{"none", "No roads"}, {"road", "Roads"}, {"rail", "Rail"}}},
            Assumption::yesOrNo("celebrating", "Celebrating"),
            Assumption::yesOrNo("colossus", "Colossus"),
            Assumption::yesOrNo("pollution", "Pollution")};
}

Harvest::Harvest(const Rules& rules, const SavedWorld* saved, const Assumed& assumed) : rules_(rules) {
    Assumed chosen;
    std::vector<std::string> words;
    for (const Assumption& assumption : yieldAssumptions(rules, saved != nullptr)) {
        const std::size_t choice = assumption.choiceIn(assumed);
        chosen[assumption.id] = choice > 0 ? assumption.choices[choice].id : "";
        if (choice > 0) {
            words.push_back(assumption.isSwitch() ? assumption.name : assumption.choices[choice].name);
        }
    }
    description_ = words.empty() ? "Unimproved, no government" : join(words, ", ");
    saved_ = chosen["work"] == "saved" ? saved : nullptr;
    common_ = {.improvements = {.irrigation = chosen["work"] == "irrigation",
                                .mine = chosen["work"] == "mine",
                                .road = chosen["roads"] == "road",
                                .rail = chosen["roads"] == "rail",
                                .pollution = !chosen["pollution"].empty()},
               .government = findById(rules.governments, chosen["government"]),
               .celebrating = !chosen["celebrating"].empty(),
               .colossus = !chosen["colossus"].empty()};
}

TileState Harvest::stateOf(Terrain terrain, bool special) const {
    TileState state = common_;
    state.terrain = terrain;
    state.special = special;
    if (terrain == Terrain::Ocean) {
        state.improvements = {};
    }
    return state;
}

TileState Harvest::stateAt(const World& world, Tile tile) const {
    TileState state = stateOf(world.at(tile), world.hasSpecial(tile));
    state.shieldPlace = isShieldPlace(tile);
    if (saved_ != nullptr) {
        const Improvements own = saved_->improvements[world.size.indexOf(tile)];
        const Improvements added = state.improvements;
        // The file's terrain is already what the work has made of it.
        const TerrainRules& terrain = rules_.terrains[state.terrain];
        state.improvements = {own.irrigation && !terrain.irrigation.becomes,
                              own.mine && !terrain.mine.becomes, own.road || added.road,
                              own.rail || added.rail, own.pollution || added.pollution};
    }
    return state;
}

Yield Harvest::around(const World& world, Tile centre) const {
    Yield total;
    world.forEachCityTile(centre, [&](Tile tile) { total = total + at(world, tile); });
    return total;
}

Yield Harvest::foundingGain(const World& world, Tile centre) const {
    TileState state = stateAt(world, centre);
    const Work& irrigation = rules_.terrains[state.terrain].irrigation;
    state.improvements.road = true;
    state.improvements.irrigation |= !state.improvements.mine && irrigation.bonus > 0 && !irrigation.becomes;
    return yieldOf(rules_, state) - at(world, centre);
}

} // namespace lw::classic
