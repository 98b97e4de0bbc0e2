#include "core/kinds/hex/world.h"

#include <numeric>

namespace lw::hexworld {
namespace {

ClassSet traitsAt(const World& world, int tile) {
    const Plot& plot = world.plots[tile];
    ClassSet traits{world.traits[tile].bits & setOf(Trait::NearStart).bits};
    const auto add = [&traits](Trait trait, bool holds) { traits.bits |= holds ? setOf(trait).bits : 0; };
    if (plot.hasKnownTerrain()) {
        add(traitOf(plot.terrain), true);
    }
    if (plot.hasKnownFeature()) {
        add(traitOf(plot.feature), true);
    }
    const HexMesh::Neighbours& around = world.mesh.around(tile);
    add(Trait::MapEdge, std::ranges::min(around) == HexMesh::none);
    add(Trait::AnyFeature, plot.feature != Feature::None);
    add(Trait::River, plot.river);
    add(Trait::Sea, plot.isSea());
    add(plot.isWater() ? Trait::Water : Trait::Land, true);
    if (plot.isWater()) {
        return traits;
    }
    bool coastal = false;
    bool fresh = plot.river || plot.feature == Feature::Oasis;
    world.mesh.forEachBeside(tile, [&](int other) {
        const Plot& beside = world.plots[other];
        coastal |= beside.isSea();
        fresh |= beside.terrain == Terrain::Lake || beside.feature == Feature::Oasis;
    });
    add(traitOf(plot.elevation), true);
    add(coastal ? Trait::Coastal : Trait::Inland, true);
    add(Trait::FreshWater, fresh);
    add(Trait::Mainland, world.areaOf[tile] == world.mainland);
    return traits;
}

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
    std::ranges::fill(plots, Plot());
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

bool World::hasCity(int tile) const {
    // Cities block strategic resources, so most tiles need no search.
    return isBlocked(tile, Spacing::Strategic) &&
           (std::ranges::find(starts, tile, &Start::tile) != starts.end() ||
            std::ranges::find(cityStates, tile) != cityStates.end());
}

void findAreas(World& world) {
    // Joins each tile to those before it, so that every area's root is its first tile.
    std::vector<int>& parents = world.queue;
    parents.resize(world.mesh.area());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&parents](int tile) {
        while (parents[tile] != tile) {
            tile = parents[tile] = parents[parents[tile]];
        }
        return tile;
    };
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        for (const HexSide side : {HexSide::NorthWest, HexSide::NorthEast, HexSide::West}) {
            const int other = world.mesh.beside(tile, side);
            if (other != HexMesh::none && parents[other] != parents[tile] &&
                world.plots[other].isWater() == world.plots[tile].isWater()) {
                const int own = rootOf(tile);
                const int theirs = rootOf(other);
                parents[std::max(own, theirs)] = std::min(own, theirs);
            }
        }
    }
    world.areas.clear();
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (parents[tile] == tile) {
            world.areaOf[tile] = static_cast<int>(world.areas.size());
            world.areas.push_back({world.plots[tile].isWater()});
        } else {
            world.areaOf[tile] = world.areaOf[parents[tile]];
        }
        ++world.areas[world.areaOf[tile]].tiles;
    }
    const auto biggest = [&world](bool water) {
        return std::ranges::max_element(
            world.areas, {}, [water](const Area& area) { return area.water == water ? area.tiles : 0; });
    };
    const bool oceanic = biggest(true)->water && 4 * biggest(true)->tiles > world.mesh.area();
    world.mainland = oceanic ? static_cast<int>(biggest(false) - world.areas.begin()) : Region::anyArea;
}

void findTraits(World& world) {
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        world.traits[tile] = traitsAt(world, tile);
    }
}

void updateTraitsAround(World& world, int tile) {
    world.mesh.forEachWithin(tile, 1, [&](int other) { world.traits[other] = traitsAt(world, other); });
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
