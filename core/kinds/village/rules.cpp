#include "core/kinds/village/rules.h"

#include "core/base/ids.h"
#include "core/kinds/village/steps/step_reader.h"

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
    for (const Terrain terrain : terrains.all()) {
        const Reader value = in["terrain"][terrains[terrain].id];
        biome.terrain.values.push_back(value.present() || terrains.sliders[terrain]
                                           ? value.millionths(terrainValueRange)
                                           : Millionths());
    }
    for (const auto& [good, multiplier] : in["productivity"].entriesOf(goodIds, "good")) {
        biome.productivity[good] = multiplier.number(multiplierRange);
    }
    return biome;
}

Building readBuilding(const Reader& in, const Terrains& terrains, const std::vector<std::string>& goodIds) {
    Building building{
        .id = in.key(),
        .name = in["name"].name(),
        .output = in["output"].oneOf(goodIds, "good").value_or(0),
        .amount = in["amount"].number(amountRange),
        .cycleSeconds = in["cycle_seconds"].number(cycleRange),
        .gainsFromMeadow = in["gains_from_meadow"].flag(),
        .footprint = {in["width"].integer(footprintRange), in["height"].integer(footprintRange)},
        .site = readSiteRule(in["site"], idsOf(terrains.classes)),
        .rateAssumed = in["amount"].assumed() || in["cycle_seconds"].assumed()};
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
                .production = {in["production"]["haul_seconds_per_tile"].number({0, 3600}),
                               in["production"]["meadow_bonus"].number({0, 10})},
                .terrains = readTerrains(in)};
    const StepReader steps(in, rules.generator, rules.terrains);
    rules.steps = steps.steps();
    rules.stages = steps.stages();
    for (const Reader& good : in["goods"].entries({1, 256})) {
        rules.goods.push_back(readGood(good));
    }
    const std::vector<std::string> goodIds = idsOf(rules.goods);
    for (const Reader& biome : in["biomes"].entries({1, 64})) {
        Biome& added = rules.biomes.emplace_back(readBiome(biome, rules.terrains, goodIds));
        added.steps = steps.stepsOf(biome, rules.biomes.size() - 1, added.terrain);
        added.possible = possibleTerrains(added.steps, rules.generator, rules.terrains.ground);
        if (biome.key() == "neutral") {
            biome.report("\"neutral\" stands for a biome without multipliers; choose another id");
        }
    }
    sortTerrains(rules);
    rules.placement = readPlacement(in["placement"], idsOf(rules.terrains.classes));
    for (const Reader& building : in["buildings"].entries({0, 256})) {
        Building& added = rules.buildings.emplace_back(readBuilding(building, rules.terrains, goodIds));
        if (const auto* civic = findById(rules.placement.civic, added.id)) {
            building.report("this id belongs to the " + civic->name + "; choose another");
        }
        if (building["color"].present()) {
            added.color = building["color"].color();
        } else if (!rules.goods.empty()) {
            added.color = rules.goods[added.output].color;
        }
    }
    rules.modifierSets = readModifierSets(in["modifier_sets"]);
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
