#include "core/kinds/hex/luxuries.h"
#include "core/kinds/hex/plenty.h"
#include "core/kinds/hex/resource_placer.h"
#include "core/kinds/hex/stages.h"

namespace lw::hexworld {
namespace {

constexpr Radius minorRadius{0, 1};

// The starts of the game's own worlds have 5 to 10 resources, and those of one world differ by about 4.
constexpr int fewestAtStart = 5;
constexpr int mostAtStart = 10;
constexpr int widestGapAtStarts = 4;

void placeDeposits(World& world, ResourcePlacer& placer, ResourceKind kind) {
    const Settings& settings = world.rules.generator;
    // Plenty changes the size of major deposits, and not their number.
    const Plenty plenty = kind == ResourceKind::Bonus ? settings.plenty : Plenty::Standard;
    for (int index = 0; index < world.rules.resourcesInPlay; ++index) {
        const Resource& resource = world.rules.resources[index];
        if (resource.kind != kind) {
            continue;
        }
        int wanted = 0;
        int placed = 0;
        // What finds no room on one ground goes to the next, and in a second round to any.
        for (const bool firstRound : {true, false}) {
            for (const Deposit& deposit : resource.deposits) {
                const std::vector<int>& tiles = world.groundTiles[deposit.ground];
                if (firstRound) {
                    // Rounded at random, so that a rare ground gets its share in the long run.
                    const int divisor = 100 * deposit.tilesPer;
                    wanted += (byPlenty(plenty, static_cast<int>(tiles.size()) * deposit.share) +
                               placer.stream().below(divisor)) /
                              divisor;
                } else if (settings.isScripted() && kind == ResourceKind::Strategic && deposit.share > 0) {
                    wanted = std::max(wanted, 1);
                }
                if (placed < wanted && deposit.share > 0) {
                    world.picks = tiles;
                    placed += placer.scatter(index, wanted - placed, resource.major, deposit.radius);
                }
            }
        }
        // The game's scripts give up the spacing before they give up a deposit, but keep clear of cities.
        for (const Deposit& deposit :
             settings.isScripted() ? std::span(resource.deposits) : std::span<const Deposit>()) {
            if (placed < wanted && deposit.share > 0) {
                world.picks = world.groundTiles[deposit.ground];
                placed += placer.squeezeIn(index, wanted - placed, resource.major);
            }
        }
        placer.note(index, wanted, placed);
    }
}

void placeMinorDeposits(World& world, ResourcePlacer& placer) {
    const Settings& settings = world.rules.generator;
    const std::span<const Resource> resources = world.rules.placedResources();
    placer.listTilesWith(Trait::Flat);
    int wanted =
        byPlenty(settings.plenty, static_cast<int>(world.picks.size())) / settings.tilesPerMinorDeposit;
    while (wanted > 0 && !world.picks.empty()) {
        const int tile = takeAtRandom(world.picks, placer.stream());
        const auto index = drawResource(world, ResourceKind::Strategic, placer.stream(), [&](int resource) {
            return world.grounds[tile].overlaps(resources[resource].grounds) && resources[resource].minor > 0
                       ? 1
                       : 0;
        });
        if (index && placer.isFree(tile, *index)) {
            placer.put(tile, *index, resources[*index].minor, minorRadius);
            --wanted;
        }
    }
    if (std::ranges::any_of(resources, [](const Resource& resource) { return resource.minor > 0; })) {
        placer.note(Plot::none, wanted, 0);
    }
}

void placeOffshore(World& world, ResourcePlacer& placer) {
    for (int index = 0; index < world.rules.resourcesInPlay; ++index) {
        if (const Resource& resource = world.rules.resources[index];
            resource.offshore && resource.major > 0) {
            int onLand = 0;
            for (const Plot& plot : world.plots) {
                onLand += plot.resource == index ? plot.quantity : 0;
            }
            world.picks = world.groundTiles[*resource.offshore];
            const int wanted = onLand / 2 / quantityOf(world.rules.generator, resource.major);
            placer.note(index, wanted, placer.scatter(index, wanted, resource.major, regionalRadius));
        }
    }
}

/// Where levelling stops adding to a start. Options that give every start more raise it.
int startLimitOf(const Settings& settings) {
    return mostAtStart + (settings.isLegendary() ? 3 : 0) + (settings.strategicBalance ? 3 : 0) +
           (settings.plenty == Plenty::Abundant ? 2 : 0);
}

/// A bonus in the third ring, and more food in a region of hills.
void giveStartBonuses(World& world) {
    const Settings& settings = world.rules.generator;
    ResourcePlacer placer(world, "hex start bonuses");
    const auto isFood = [&world](int index) {
        return world.rules.resources[index].relieves == Shortage::Food;
    };
    for (const Start& start : world.starts) {
        const auto hasRoom = [&] {
            return settings.levelling == 0 || resourcesNear(world, start.tile) < startLimitOf(settings);
        };
        if (hasRoom()) {
            placer.give(start.tile, ResourceKind::Bonus, {cityRings, cityRings}, isFood);
        }
        if (world.regions[start.region].type == RegionType::Hills && hasRoom()) {
            placer.give(start.tile, ResourceKind::Bonus, {0, cityRings}, isFood);
        }
    }
}

/// The game's steps look at each start alone. This one compares their numbers of resources.
void levelResources(World& world) {
    int wanted = fewestAtStart;
    for (const Start& start : world.starts) {
        wanted = std::max(wanted, resourcesNear(world, start.tile) - widestGapAtStarts);
    }
    ResourcePlacer placer(world, "hex levelling");
    for (const Start& start : world.starts) {
        for (int left = std::min(wanted - resourcesNear(world, start.tile), world.rules.generator.levelling);
             left > 0; --left) {
            placer.give(start.tile, ResourceKind::Bonus, {0, cityRings}, [](int /*bonus*/) { return true; });
        }
    }
}

} // namespace

void placeResources(World& world) {
    const Settings& settings = world.rules.generator;
    const bool levels = settings.isScripted() && settings.levelling > 0;
    placeLuxuries(world);
    if (settings.isScripted()) {
        giveStartBonuses(world);
    }
    ResourcePlacer strategic(world, "hex strategic resources");
    if (levels) {
        strategic.limitStartsTo(startLimitOf(settings));
    }
    placeDeposits(world, strategic, ResourceKind::Strategic);
    placeMinorDeposits(world, strategic);
    placeOffshore(world, strategic);
    ResourcePlacer bonus(world, "hex bonus resources");
    placeDeposits(world, bonus, ResourceKind::Bonus);
    if (levels) {
        levelResources(world);
    }
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        Plot& plot = world.plots[tile];
        if (const Resource* resource = world.rules.resourceOn(plot);
            resource != nullptr && resource->marshForJungle && plot.feature == Feature::Jungle) {
            plot.terrain = Terrain::Grass;
            plot.elevation = Elevation::Flat;
            plot.feature = Feature::Marsh;
            updateTraitsAround(world, tile);
        }
    }
}

} // namespace lw::hexworld
