#include "core/kinds/hex/world_maker.h"

#include "core/kinds/hex/mirror.h"
#include "core/kinds/hex/stages.h"
#include "core/kinds/hex/yields.h"

namespace lw::hexworld {

const std::vector<StageInfo>& stageInfos() {
    static const std::vector<StageInfo> stages{
        {"land", "Land"},           {"terrain", "Terrain"}, {"rivers", "Rivers"},
        {"features", "Features"},   {"regions", "Regions"}, {"starts", "Starts"},
        {"normalise", "Normalise"}, {"wonders", "Wonders"}, {"city_states", "City-states"},
        {"resources", "Resources"}, {"top_up", "Top up"}};
    return stages;
}

WorldMaker::WorldMaker(std::shared_ptr<const Rules> rules, std::optional<SavedWorld> saved)
    : rules_(std::move(rules)), saved_(std::move(saved)),
      mesh_(saved_ ? saved_->grid : gridOf(rules_->generator.gridSize(), true)) {}

World WorldMaker::made(Seed seed, Stage last) const {
    World world = blank();
    make(seed, last, world);
    return world;
}

void WorldMaker::make(Seed seed, Stage last, World& world) const {
    world.reset(seed);
    world.westOnly = isMirrored();
    run(world);
    runUpTo(world, last);
}

void WorldMaker::advance(World& world, Stage last) const {
    // The stages work on one half, which a reflected world no longer is.
    if (!isMirrored()) {
        runUpTo(world, last);
    } else if (world.stage < last) {
        make(world.seed, last, world);
    }
}

bool WorldMaker::isMirrored() const {
    return !saved_ && rules_->generator.type == MapType::Mirrored;
}

void WorldMaker::runUpTo(World& world, Stage last) const {
    while (world.stage < last) {
        world.stage = static_cast<Stage>(static_cast<int>(world.stage) + 1);
        run(world);
    }
    // Until the features are there, no stage needs these, so only a world that stops early pays for them.
    if (last < Stage::Features) {
        findAreas(world);
        findTraits(world);
    }
    if (world.westOnly) {
        reflectWest(world);
    }
}

void WorldMaker::run(World& world) const {
    if (saved_) {
        runSaved(world);
        return;
    }
    switch (world.stage) {
    case Stage::Land:
        return raiseLand(world);
    case Stage::Terrain:
        return paintClimate(world);
    case Stage::Rivers:
        return runRivers(world);
    case Stage::Features:
        growFeatures(world);
        findAreas(world);
        return findTraits(world);
    case Stage::Regions:
        return divideRegions(world, world.shareOf(rules_->generator.extent.players));
    case Stage::Starts:
        return chooseStarts(world);
    case Stage::Normalise:
        return normaliseStarts(world);
    case Stage::Wonders:
        placeWonders(world);
        findAreas(world);
        return findTraits(world);
    case Stage::CityStates:
        assignLuxuries(world);
        return placeCityStates(world);
    case Stage::Resources:
        return placeResources(world);
    case Stage::TopUp:
        return normaliseCityStates(world);
    }
}

void WorldMaker::runSaved(World& world) const {
    if (world.stage == Stage::Land) {
        world.plots = saved_->plots;
        world.rivers = saved_->rivers;
        findAreas(world);
        findTraits(world);
    } else if (world.stage == Stage::Regions) {
        divideRegions(world, saved_->players);
    } else if (world.stage == Stage::Starts) {
        if (saved_->lacksStarts) {
            std::vector<Keepout> keepouts;
            keepouts.reserve(saved_->cityStates.size() + saved_->wonders.size());
            for (const SavedWorld::City& cityState : saved_->cityStates) {
                keepouts.push_back({cityState.tile, rules_->generator.startToCityState});
            }
            // A wonder's neighbours must be clear of starts too.
            for (const int tile : saved_->wonders) {
                keepouts.push_back({tile, rules_->generator.startToWonder + 1});
            }
            chooseStarts(world, keepouts);
        }
        for (const SavedWorld::City& start : saved_->starts) {
            addStart(world, start.tile, Plot::none);
        }
        for (Start& start : world.starts) {
            start.before = start.normalised = prospectsAt(world, start.tile);
        }
    } else if (world.stage == Stage::Wonders) {
        for (const int tile : saved_->wonders) {
            addWonder(world, tile);
        }
    } else if (world.stage == Stage::CityStates) {
        for (const SavedWorld::City& cityState : saved_->cityStates) {
            addCityState(world, cityState.tile);
        }
    }
}

} // namespace lw::hexworld
