#include "core/kinds/village/rules.h"

#include "core/base/ids.h"
#include "core/kinds/village/art_sets.h"
#include "core/kinds/village/steps/step_reader.h"

#include <nlohmann/json.hpp>

namespace lw::village {
namespace {

constexpr Color plainGoodColor{0x8A919C};

Good readGood(const Reader& in) {
    return {in.key(), in["name"].name(), in["color"].present() ? in["color"].color() : plainGoodColor,
            in["worth"].present() ? in["worth"].number(worthRange) : 1};
}

Biome readBiome(const Reader& in, const Terrains& terrains, const std::vector<std::string>& goodIds) {
    Biome biome{.id = in.key(),
                .name = in["name"].name(),
                .shortName = in["short_name"].name(),
                .description = in["description"].text(),
                .color = in["color"].color(),
                .ground = in["ground"].color(),
                .productivity = std::vector(goodIds.size(), 1.0)};
    const Reader artSet = in[artSetKey];
    biome.artSet = artSet.present() ? artSetIds()[artSet.oneOf(artSetIds(), "art set").value_or(0)]
                                    : impliedArtSet(biome.id);
    for (const Terrain terrain : terrains.all()) {
        const Reader value = in["terrain"][terrains[terrain].id];
        biome.terrain.values.push_back(value.present() || terrains.sliders[terrain]
                                           ? value.millionths(terrainValueRange)
                                           : Millionths());
    }
    for (const auto& [good, multiplier] : in["productivity"].entriesOf(goodIds, "good")) {
        biome.productivity[good] = multiplier.number(multiplierRange);
    }
    // Only the game's file needs its value.
    if (in["game_id"].present()) {
        in["game_id"].name();
    }
    return biome;
}

/// It has a little of each terrain, and the first real biome starts from that.
Json standInBiome(const Terrains& terrains) {
    Json biome{{"name", "Open ground"},         {"short_name", "Open ground"}, {"description", ""},
               {"color", plainGoodColor.hex()}, {"ground", "#8fba5a"},         {"terrain", Json::object()},
               {"productivity", Json::object()}};
    for (const Terrain terrain : terrains.all()) {
        if (const auto& most = terrains.sliders[terrain]) {
            biome["terrain"][terrains[terrain].id] = *most / 4;
        }
    }
    return Json{{standInId, std::move(biome)}};
}

std::vector<Ingredient> readOutputs(const Reader& in, const std::vector<std::string>& goodIds) {
    const Reader output = in["output"];
    const Reader amount = in["amount"];
    const Reader others = in["by_products"];
    std::vector<Ingredient> outputs = readAmounts(others, goodIds, amountRange);
    // Only null means none: a key that is missing may be misspelt.
    if (!output.present() && std::ranges::count(in.keys(), "output") > 0) {
        if (amount.present()) {
            amount.number(amountRange);
        }
        if (!outputs.empty()) {
            others.report("need an output beside them; make one of them the output");
        }
        return {};
    }
    const auto product = output.oneOf(goodIds, "good");
    if (product && amountOf(outputs, *product) > 0) {
        others[goodIds[*product]].report("is the building's output already; add this to its amount");
    }
    outputs.insert(outputs.begin(), {product.value_or(0), amount.number(amountRange)});
    return outputs;
}

Building readBuilding(const Reader& in, const Terrains& terrains, const std::vector<std::string>& goodIds) {
    const Reader cycle = in["cycle_seconds"];
    Building building{.id = in.key(), .name = in["name"].name(), .outputs = readOutputs(in, goodIds)};
    const bool works = !building.outputs.empty() || !in["inputs"].keys().empty();
    building.cycleSeconds = works || cycle.present() ? cycle.number(cycleRange) : cycleRange.max;
    building.gainsFromMeadow = in["gains_from_meadow"].flag();
    building.footprint = {in["width"].integer(footprintRange), in["height"].integer(footprintRange)};
    building.site = readSiteRule(in["site"], idsOf(terrains.classes));
    building.rateAssumed = !building.outputs.empty() && (in["amount"].assumed() || cycle.assumed());
    building.costs = readCosts(in, goodIds);
    for (const auto& [good, amount] : in["inputs"].entriesOf(goodIds, "good")) {
        building.inputs.push_back({good, amount.number(amountRange)});
    }
    if (const Reader boost = in["boost"]; boost.present()) {
        building.boost = {
            {boost["good"].oneOf(goodIds, "good").value_or(0), boost["amount"].number(amountRange)},
            boost["factor"].number(boostFactorRange)};
    }
    return building;
}

void sortTerrains(Rules& rules) {
    ClassSet tuned;
    ClassSet deposits;
    for (const Biome& biome : rules.biomes) {
        for (const Step& step : biome.steps) {
            tuned.bits |= followsValue(step) && step.enabled ? step[Slot::Main].bits : 0;
            deposits.bits |= step.type == StepType::Clumps ? step[Slot::Main].bits : 0;
        }
    }
    for (const Terrain terrain : rules.terrains.all()) {
        if (tuned.contains(indexOf(terrain)) || rules.terrains.sliders[terrain]) {
            rules.tuned.push_back(terrain);
        }
        if (deposits.contains(indexOf(terrain))) {
            rules.deposits.push_back(terrain);
        }
    }
}

} // namespace

Rules readRules(const Reader& in) {
    Rules rules{.generator = readConstants(in["generator"]),
                .production = {in["production"]["haul_seconds_per_tile"].number(haulSecondsRange),
                               in["production"]["meadow_bonus"].number(meadowBonusRange)},
                .terrains = readTerrains(in)};
    const StepReader steps(in, rules.generator, rules.terrains);
    rules.steps = steps.steps();
    rules.stages = steps.stages();
    for (const Reader& good : in["goods"].entries({0, 256})) {
        rules.goods.push_back(readGood(good));
    }
    const std::vector<std::string> goodIds = idsOf(rules.goods);
    if (rules.goods.empty()) {
        rules.goods.push_back({std::string(standInId), "Nothing", plainGoodColor, 0});
    }
    std::vector<Reader> biomes = in["biomes"].entries({0, 64});
    const Json standIn = biomes.empty() ? standInBiome(rules.terrains) : Json();
    ReadLog standInLog;
    if (biomes.empty()) {
        biomes.push_back(Reader(standIn, standInLog)[standInId]);
    }
    for (const Reader& biome : biomes) {
        Biome& added = rules.biomes.emplace_back(readBiome(biome, rules.terrains, goodIds));
        added.productivity.resize(rules.goods.size(), 1);
        added.steps = steps.stepsOf(biome, rules.biomes.size() - 1, added.terrain);
        added.possible = possibleTerrains(added.steps, rules.generator, rules.terrains.ground);
        if (biome.key() == "neutral") {
            biome.report("\"neutral\" stands for a biome without multipliers; choose another id");
        }
    }
    sortTerrains(rules);
    rules.placement = readPlacement(in["placement"], idsOf(rules.terrains.classes), goodIds);
    for (const Reader& building : in["buildings"].entries({0, 256})) {
        Building& added = rules.buildings.emplace_back(readBuilding(building, rules.terrains, goodIds));
        if (const auto* civic = findById(rules.placement.civic, added.id)) {
            building.report("this id belongs to the " + civic->name + "; choose another");
        }
        if (building["color"].present()) {
            added.color = building["color"].color();
        } else {
            added.color = added.product() ? rules.goods[*added.product()].color : plainGoodColor;
        }
    }
    rules.modifierSets = readModifierSets(in["modifier_sets"], goodIds);
    rules.balance = readBalanceRules(in["balance"]);
    rules.layouts = readLayouts(in["layouts"], rules);
    return rules;
}

JsonPath rulesPath() {
    return JsonPath("village");
}

JsonPath balancePath() {
    return rulesPath() / "balance";
}

JsonPath goodPath(const Good& good) {
    return rulesPath() / "goods" / good.id;
}

JsonPath biomePath(const Biome& biome) {
    return rulesPath() / "biomes" / biome.id;
}

JsonPath buildingPath(const Building& building) {
    return rulesPath() / "buildings" / building.id;
}

JsonPath buildingPath(const CivicBuilding& building) {
    return rulesPath() / "placement.civic" / building.id;
}

JsonPath terrainPath(const TileClass& terrain) {
    return rulesPath() / "terrains" / terrain.id;
}

JsonPath terrainValuePath(const Biome& biome, const TileClass& terrain) {
    return biomePath(biome) / "terrain" / terrain.id;
}

JsonPath stepPath(const Step& step, const Biome* biome) {
    return (biome != nullptr ? biomePath(*biome) : rulesPath()) / "steps" / step.id;
}

JsonPath multiplierPath(const Biome& biome, const Good& good) {
    return biomePath(biome) / "productivity" / good.id;
}

} // namespace lw::village
