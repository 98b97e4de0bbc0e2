#include "core/kinds/classic/world_maker.h"

#include "core/kinds/classic/city_spots.h"
#include "core/kinds/classic/dice.h"
#include "core/kinds/classic/landforms.h"

namespace lw::classic {
namespace {

void makeTerrain(const Rules& rules, Stage last, World& world) {
    const Settings& settings = rules.generator;
    raiseLand(settings, world);
    if (last >= Stage::Tidy) {
        tidyLand(world);
    }
    if (last < Stage::Temperature) {
        showHeights(world);
        return;
    }
    applyTemperature(settings, world);
    if (last >= Stage::Climate) {
        applyClimate(settings, world);
    }
    if (last >= Stage::Age) {
        applyAge(rules, world);
    }
    if (last >= Stage::Rivers) {
        layRivers(settings, world);
    }
}

} // namespace

const std::vector<StageInfo>& stageInfos() {
    static const std::vector<StageInfo> infos{
        {"land", "Land"},       {"tidy", "Tidy"},   {"temperature", "Temperature"},
        {"climate", "Climate"}, {"age", "Age"},     {"rivers", "Rivers"},
        {"regions", "Regions"}, {"poles", "Poles"}, {"starts", "Starts"}};
    return infos;
}

void WorldMaker::make(Seed seed, Stage last, World& world) const {
    world.seed = seed;
    world.gameRandom = static_cast<std::uint32_t>(seed % gameSeeds);
    world.stage = last;
    world.springs.clear();
    world.starts.clear();
    if (saved) {
        world.terrain = saved->terrain;
        world.cities = saved->cities;
        world.springs = saved->springs;
    } else {
        makeTerrain(*rules, last, world);
    }
    if (last >= Stage::Poles && !saved) {
        freezePoles(rules->generator, world);
    }
    if (last >= Stage::Regions) {
        findRegions(world);
        scoreSpots(*rules, world);
    }
    if (last >= Stage::Starts && saved && saved->starts) {
        world.starts = *saved->starts;
    } else if (last >= Stage::Starts) {
        placeStarts(rules->generator, world);
    }
}

World WorldMaker::made(Seed seed, Stage last) const {
    World world(size());
    make(seed, last, world);
    return world;
}

} // namespace lw::classic
