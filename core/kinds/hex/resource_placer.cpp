#include "core/kinds/hex/resource_placer.h"

#include "core/kinds/hex/plenty.h"

namespace lw::hexworld {

void findGrounds(World& world) {
    HexSiteFinder& finder = world.findSites();
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (world.has(tile, Trait::Mountain) || world.plots[tile].wonder != Plot::none) {
            finder.exclude(tile);
        }
    }
    world.grounds.assign(world.mesh.area(), {});
    for (std::size_t ground = 0; ground < world.groundTiles.size(); ++ground) {
        std::vector<int>& tiles = world.groundTiles[ground];
        finder.list(tiles, world.rules.grounds[ground].site);
        for (const int tile : tiles) {
            world.grounds[tile].add(ground);
        }
    }
}

void listGiftTiles(World& world, int city, Radius rings) {
    world.queue.clear();
    world.mesh.forEachWithin(city, rings.most, [&](int tile) {
        if (world.plots[tile].resource == Plot::none && !world.isBlocked(tile, Spacing::Gift) &&
            !world.hasCity(tile) && (rings.least == 0 || world.mesh.distance(city, tile) >= rings.least)) {
            world.queue.push_back(tile);
        }
    });
}

bool suitsGiftTile(const World& world, int resource) {
    return std::ranges::any_of(world.queue, [&](int tile) {
        return world.grounds[tile].overlaps(world.rules.resources[resource].grounds);
    });
}

int resourcesNear(const World& world, int city) {
    int count = 0;
    world.mesh.forEachWithin(city, cityRings,
                             [&](int tile) { count += world.plots[tile].resource != Plot::none ? 1 : 0; });
    return count;
}

void ResourcePlacer::listTilesWith(Trait trait) {
    world_.listTiles(world_.picks, [&](int tile) { return world_.has(tile, trait); });
}

Spacing ResourcePlacer::spacingOf(int tile, int resource) const {
    const ResourceKind kind = world_.rules.resources[resource].kind;
    return kind == ResourceKind::Luxury      ? Spacing::Luxury
           : kind == ResourceKind::Strategic ? Spacing::Strategic
           : world_.plots[tile].isWater()    ? Spacing::Fish
                                             : Spacing::Bonus;
}

bool ResourcePlacer::isFree(int tile, int resource) const {
    return world_.plots[tile].resource == Plot::none && !world_.isBlocked(tile, spacingOf(tile, resource));
}

void ResourcePlacer::put(int tile, int resource, int quantity, Radius radius) {
    world_.plots[tile].resource = static_cast<std::int16_t>(resource);
    world_.plots[tile].quantity = static_cast<std::int16_t>(quantityOf(world_.rules.generator, quantity));
    world_.block(tile, spacingOf(tile, resource),
                 radius.least + stream_.below(radius.most - radius.least + 1));
    if (startLimit_) {
        for (const Start& start : world_.starts) {
            if (world_.mesh.distance(tile, start.tile) <= cityRings) {
                closeIfFull(start.tile);
            }
        }
    }
}

int ResourcePlacer::scatter(int resource, int wanted, int quantity, Radius radius) {
    int placed = 0;
    while (placed < wanted && !world_.picks.empty()) {
        if (const int tile = takeAtRandom(world_.picks, stream_); isFree(tile, resource)) {
            put(tile, resource, quantity, radius);
            ++placed;
        }
    }
    return placed;
}

int ResourcePlacer::squeezeIn(int resource, int wanted, int quantity) {
    int placed = 0;
    while (placed < wanted && !world_.picks.empty()) {
        const int tile = takeAtRandom(world_.picks, stream_);
        const auto isNear = [&](int other) {
            return world_.mesh.distance(tile, other) <= world_.rules.generator.cityToResource;
        };
        if (world_.plots[tile].resource == Plot::none && !world_.isBlocked(tile, Spacing::Gift) &&
            std::ranges::none_of(world_.starts, isNear, &Start::tile) &&
            std::ranges::none_of(world_.cityStates, isNear) && std::ranges::none_of(world_.wonders, isNear)) {
            put(tile, resource, quantity, {});
            ++placed;
        }
    }
    return placed;
}

int ResourcePlacer::scatterLuxury(int luxury, int wanted, const std::optional<Box>& box) {
    int placed = 0;
    for (const Deposit& deposit : world_.rules.resources[luxury].deposits) {
        if (placed >= wanted) {
            break;
        }
        if (box) {
            world_.picks.clear();
            world_.forEachIn(*box, [&](int tile, Tile /*place*/) {
                if (world_.grounds[tile].contains(deposit.ground)) {
                    world_.picks.push_back(tile);
                }
            });
        } else {
            world_.picks = world_.groundTiles[deposit.ground];
        }
        placed += scatter(luxury, wanted - placed, 0, box ? regionalRadius : deposit.radius);
    }
    return placed;
}

void ResourcePlacer::note(int resource, int wanted, int placed) {
    if (placed < wanted) {
        world_.shortfalls.push_back({Shortfall::What::Resource, 0, resource, wanted - placed});
    }
}

void ResourcePlacer::putOnGiftTile(int resource) {
    for (const Deposit& deposit : world_.rules.resources[resource].deposits) {
        world_.picks = world_.queue;
        std::erase_if(world_.picks, [&](int tile) { return !world_.grounds[tile].contains(deposit.ground); });
        if (!world_.picks.empty()) {
            return put(takeAtRandom(world_.picks, stream_), resource, 0, {});
        }
    }
}

void ResourcePlacer::limitStartsTo(int resources) {
    startLimit_ = resources;
    for (const Start& start : world_.starts) {
        closeIfFull(start.tile);
    }
}

void ResourcePlacer::closeIfFull(int start) {
    if (resourcesNear(world_, start) >= *startLimit_) {
        world_.block(start, Spacing::Strategic, cityRings);
    }
}

} // namespace lw::hexworld
