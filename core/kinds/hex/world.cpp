#include "core/kinds/hex/world.h"

#include <numeric>

namespace lw::hexworld {
namespace {

void blockAroundCity(World& world, int tile) {
    world.block(tile, Spacing::Strategic, 0);
    for (const Spacing spacing : {Spacing::Luxury, Spacing::Bonus, Spacing::Fish}) {
        world.block(tile, spacing, world.rules.generator.cityToResource);
    }
}

} // namespace

World::World(const Rules& ownRules, const HexMesh& ownMesh)
    : rules(ownRules), mesh(ownMesh), plots(mesh.area()), traits(mesh.area()), areaOf(mesh.area()),
      blocked(mesh.area()), noise(mesh.grid()), wonderSites(rules.wonders.size()),
      groundTiles(rules.grounds.size()) {
    for (std::vector<int>* field : {&height, &stepsFromWater, &warmth, &moisture, &fertility}) {
        field->resize(mesh.area());
    }
    fields.fill(height);
}

void World::reset(Seed newSeed) {
    seed = newSeed;
    stage = Stage::Land;
    westOnly = false;
    static constexpr Plot ocean;
    std::ranges::fill(plots, ocean);
    std::ranges::fill(traits, ClassSet());
    std::ranges::fill(blocked, 0);
    wonderFates.assign(rules.wonders.size(), WonderFate::NotDrawn);
    rivers.clear();
    regions.clear();
    starts.clear();
    wonders.clear();
    cityStates.clear();
    cityStateLuxuries.clear();
    randomLuxuries.clear();
    shortfalls.clear();
}

void World::block(int tile, Spacing spacing, int radius) {
    std::uint8_t* bits = blocked.data();
    mesh.forEachWithin(tile, radius, [=](int other) { bits[other] |= 1U << static_cast<unsigned>(spacing); });
}

HexSiteFinder& World::findSites() {
    (siteFinder ? *siteFinder : siteFinder.emplace(mesh)).load(traits);
    return *siteFinder;
}

bool World::hasCity(int tile) const {
    // Cities block strategic resources, so most tiles need no search.
    return isBlocked(tile, Spacing::Strategic) &&
           (std::ranges::find(starts, tile, &Start::tile) != starts.end() ||
            std::ranges::find(cityStates, tile) != cityStates.end());
}

void addStart(World& world, int tile, int region) {
    const Settings& settings = world.rules.generator;
    const int toWonder = settings.ignoreStarts ? 0 : settings.startToWonder;
    world.starts.push_back({tile, region});
    world.block(tile, Spacing::Start, settings.startToStart);
    world.block(tile, Spacing::CityState, settings.ignoreStarts ? 0 : settings.startToCityState);
    world.block(tile, Spacing::Wonder, toWonder);
    world.mesh.forEachWithin(tile, toWonder,
                             [&](int other) { world.traits[other].bits |= setOf(Trait::NearStart).bits; });
    blockAroundCity(world, tile);
}

void addCityState(World& world, int tile) {
    world.cityStates.push_back(tile);
    world.block(tile, Spacing::CityState, world.rules.generator.cityStateToCityState);
    blockAroundCity(world, tile);
}

void addWonder(World& world, int tile) {
    const Wonder* wonder = world.rules.wonderOn(world.plots[tile]);
    world.wonders.push_back(tile);
    world.block(tile, Spacing::Wonder, world.wonderRadius());
    const int second =
        wonder != nullptr && wonder->secondTile ? world.mesh.beside(tile, *wonder->secondTile) : tile;
    for (const int covered : {tile, second == HexMesh::none ? tile : second}) {
        for (const Spacing spacing :
             {Spacing::CityState, Spacing::Luxury, Spacing::Strategic, Spacing::Bonus, Spacing::Gift}) {
            world.block(covered, spacing, wonder != nullptr ? wonder->clearance : 0);
        }
        world.block(covered, Spacing::Fish, wonder != nullptr ? wonder->fishClearance : 0);
    }
}

int takeAtRandom(std::vector<int>& items, RandomStream& stream) {
    std::swap(items[stream.below(static_cast<int>(items.size()))], items.back());
    const int item = items.back();
    items.pop_back();
    return item;
}

std::optional<int> drawByWeight(std::span<const int> weights, RandomStream& stream) {
    const int total = std::accumulate(weights.begin(), weights.end(), 0);
    if (total == 0) {
        return std::nullopt;
    }
    int index = 0;
    for (int left = stream.below(total); left >= weights[index]; ++index) {
        left -= weights[index];
    }
    return index;
}

} // namespace lw::hexworld
