#include "core/kinds/hex/stages.h"

namespace lw::hexworld {
namespace {

constexpr int mostRegionalTypes = 8;
constexpr int mostRegionsPerType = 3;
constexpr int cityStateTypes = 3;
constexpr Radius regionalRadius{0, 3};
constexpr Radius minorRadius{0, 1};

void findGrounds(World& world) {
    world.queue.clear();
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (!world.has(tile, Trait::Mountain) && world.plots[tile].wonder == Plot::none) {
            world.queue.push_back(tile);
        }
    }
    world.grounds.assign(world.mesh.area(), {});
    for (std::size_t ground = 0; ground < world.groundTiles.size(); ++ground) {
        std::vector<int>& tiles = world.groundTiles[ground] = world.queue;
        world.sites().narrow(tiles, world.rules.grounds[ground].site);
        for (const int tile : tiles) {
            world.grounds[tile].add(ground);
        }
    }
}

int regionsWith(const World& world, int luxury) {
    return static_cast<int>(std::ranges::count(world.regions, luxury, &Region::luxury));
}

bool isKeptForCityStates(const World& world, int luxury) {
    return std::ranges::find(world.cityStateLuxuries, luxury) != world.cityStateLuxuries.end();
}

/// Draws one of the resources of a kind by `weightOf(int)`.
template <class WeightOf>
std::optional<int> drawResource(World& world, ResourceKind kind, RandomStream& stream, WeightOf weightOf) {
    world.weights.resize(world.rules.resources.size());
    for (int index = 0; index < std::ssize(world.weights); ++index) {
        world.weights[index] = world.rules.resources[index].kind == kind ? weightOf(index) : 0;
    }
    return drawByWeight(world.weights, stream);
}

/// Lists the tiles near a city that could be given a resource, in `world.queue`.
void listGiftTiles(World& world, int city, int rings) {
    world.queue.clear();
    world.mesh.forEachWithin(city, rings, [&](int tile) {
        if (world.plots[tile].resource == Plot::none && !world.isBlocked(tile, Spacing::Gift) &&
            !world.hasCity(tile)) {
            world.queue.push_back(tile);
        }
    });
}

int giftTilesFor(const World& world, int resource) {
    return static_cast<int>(std::ranges::count_if(world.queue, [&](int tile) {
        return world.grounds[tile].overlaps(world.rules.resources[resource].grounds);
    }));
}

class ResourcePlacer {
public:
    ResourcePlacer(World& world, StreamName name)
        : world_(world), resources_(world.rules.resources), stream_(world.seed, name) {}

    void placeLuxuries() {
        using What = Shortfall::What;
        for (int index = 0; index < std::ssize(world_.starts); ++index) {
            const int own = world_.regions[world_.starts[index].region].luxury;
            if (!give(world_.starts[index].tile, [own](int luxury) { return luxury == own; }) &&
                hasLuxuries()) {
                world_.shortfalls.push_back({What::StartLuxury, index});
            }
        }
        for (int index = 0; index < std::ssize(world_.cityStates); ++index) {
            const int tile = world_.cityStates[index];
            if (!give(tile, [this](int luxury) { return isKeptForCityStates(world_, luxury); }) &&
                !give(tile, [](int /*luxury*/) { return true; }) && hasLuxuries()) {
                world_.shortfalls.push_back({What::CityStateLuxury, index});
            }
        }
        for (const Region& region : world_.regions) {
            if (region.luxury != Plot::none) {
                placeRegional(region);
            }
        }
        placeRandomLuxuries();
    }

    void placeDeposits(ResourceKind kind) {
        for (int index = 0; index < std::ssize(resources_); ++index) {
            if (resources_[index].kind != kind) {
                continue;
            }
            const Resource& resource = resources_[index];
            int wanted = 0;
            int placed = 0;
            // What finds no room on one ground goes to the next, and in a second round to any.
            for (const bool firstRound : {true, false}) {
                for (const Deposit& deposit : resource.deposits) {
                    const std::vector<int>& tiles = world_.groundTiles[deposit.ground];
                    if (firstRound) {
                        // Rounded at random, so that a rare ground gets its share in the long run.
                        const int divisor = 100 * deposit.tilesPer;
                        wanted += (static_cast<int>(tiles.size()) * deposit.share + stream_.below(divisor)) /
                                  divisor;
                    }
                    if (placed < wanted && deposit.share > 0) {
                        world_.picks = tiles;
                        placed += scatter(index, wanted - placed, resource.major, deposit.radius);
                    }
                }
            }
            note(index, wanted, placed);
        }
    }

    void placeMinorDeposits() {
        listTilesWith(Trait::Flat);
        int wanted = static_cast<int>(world_.picks.size()) / world_.rules.generator.tilesPerMinorDeposit;
        while (wanted > 0 && !world_.picks.empty()) {
            const int tile = takeAtRandom(world_.picks, stream_);
            const auto index = drawResource(world_, ResourceKind::Strategic, stream_, [&](int resource) {
                return world_.grounds[tile].overlaps(resources_[resource].grounds) &&
                               resources_[resource].minor > 0
                           ? 1
                           : 0;
            });
            if (index && isFree(tile, *index)) {
                put(tile, *index, resources_[*index].minor, minorRadius);
                --wanted;
            }
        }
        if (std::ranges::any_of(resources_, [](const Resource& resource) { return resource.minor > 0; })) {
            note(Plot::none, wanted, 0);
        }
    }

    void placeOffshore() {
        for (int index = 0; index < std::ssize(resources_); ++index) {
            if (const Resource& resource = resources_[index]; resource.offshore && resource.major > 0) {
                int onLand = 0;
                for (const Plot& plot : world_.plots) {
                    onLand += plot.resource == index ? plot.quantity : 0;
                }
                world_.picks = world_.groundTiles[*resource.offshore];
                const int wanted = onLand / 2 / resource.major;
                note(index, wanted, scatter(index, wanted, resource.major, regionalRadius));
            }
        }
    }

private:
    bool hasLuxuries() const {
        return std::ranges::find(resources_, ResourceKind::Luxury, &Resource::kind) != resources_.end();
    }

    void listTilesWith(Trait trait) {
        world_.picks.clear();
        for (int tile = 0; tile < world_.mesh.area(); ++tile) {
            if (world_.has(tile, trait)) {
                world_.picks.push_back(tile);
            }
        }
    }

    Spacing spacingOf(int tile, int resource) const {
        const ResourceKind kind = resources_[resource].kind;
        return kind == ResourceKind::Luxury      ? Spacing::Luxury
               : kind == ResourceKind::Strategic ? Spacing::Strategic
               : world_.plots[tile].isWater()    ? Spacing::Fish
                                                 : Spacing::Bonus;
    }

    bool isFree(int tile, int resource) const {
        return world_.plots[tile].resource == Plot::none &&
               !world_.isBlocked(tile, spacingOf(tile, resource));
    }

    void put(int tile, int resource, int quantity, Radius radius) {
        world_.plots[tile].resource = static_cast<std::int16_t>(resource);
        world_.plots[tile].quantity = static_cast<std::int16_t>(quantity);
        world_.block(tile, spacingOf(tile, resource),
                     radius.least + stream_.below(radius.most - radius.least + 1));
    }

    /// Over `world_.picks`. Gives how many found room.
    int scatter(int resource, int wanted, int quantity, Radius radius) {
        int placed = 0;
        while (placed < wanted && !world_.picks.empty()) {
            if (const int tile = takeAtRandom(world_.picks, stream_); isFree(tile, resource)) {
                put(tile, resource, quantity, radius);
                ++placed;
            }
        }
        return placed;
    }

    void note(int resource, int wanted, int placed) {
        if (placed < wanted) {
            world_.shortfalls.push_back({Shortfall::What::Resource, 0, resource, wanted - placed});
        }
    }

    /// Puts one of the `wanted` luxuries beside a city, within the spacing that keeps others away.
    template <class Wanted>
    bool give(int city, Wanted wanted) {
        for (const int rings : {2, cityRings}) {
            listGiftTiles(world_, city, rings);
            const auto luxury = drawResource(world_, ResourceKind::Luxury, stream_, [&](int index) {
                return wanted(index) && giftTilesFor(world_, index) > 0 ? 1 : 0;
            });
            for (const Deposit& deposit :
                 luxury ? std::span(resources_[*luxury].deposits) : std::span<const Deposit>()) {
                world_.picks = world_.queue;
                std::erase_if(world_.picks,
                              [&](int tile) { return !world_.grounds[tile].contains(deposit.ground); });
                if (!world_.picks.empty()) {
                    put(takeAtRandom(world_.picks, stream_), *luxury, 0, {});
                    return true;
                }
            }
        }
        return false;
    }

    void placeRegional(const Region& region) {
        const int wanted = world_.rules.generator.regionalLuxuries;
        int placed = 0;
        for (const Deposit& deposit : resources_[region.luxury].deposits) {
            world_.picks.clear();
            world_.forEachIn(region.box, [&](int tile, Tile /*place*/) {
                if (world_.grounds[tile].contains(deposit.ground)) {
                    world_.picks.push_back(tile);
                }
            });
            placed += scatter(region.luxury, wanted - placed, 0, regionalRadius);
        }
        note(region.luxury, wanted, placed);
    }

    /// The luxuries that have no role share the land's allowance.
    void placeRandomLuxuries() {
        const auto isRandom = [this](int index) {
            return resources_[index].kind == ResourceKind::Luxury && regionsWith(world_, index) == 0 &&
                   !isKeptForCityStates(world_, index);
        };
        int types = 0;
        for (int index = 0; index < std::ssize(resources_); ++index) {
            types += isRandom(index) ? 1 : 0;
        }
        listTilesWith(Trait::Land);
        int left = static_cast<int>(world_.picks.size()) / world_.rules.generator.tilesPerLuxury;
        for (int index = 0; index < std::ssize(resources_); ++index) {
            if (!isRandom(index)) {
                continue;
            }
            const int wanted = left / types--;
            int placed = 0;
            for (const Deposit& deposit : resources_[index].deposits) {
                world_.picks = world_.groundTiles[deposit.ground];
                placed += scatter(index, wanted - placed, 0, deposit.radius);
            }
            left -= wanted;
            note(index, wanted, placed);
        }
    }

    World& world_;
    const std::vector<Resource>& resources_;
    RandomStream stream_;
};

} // namespace

void assignLuxuries(World& world) {
    findGrounds(world);
    RandomStream stream(world.seed, "hex luxury roles");
    int types = 0;
    for (const Start& start : world.starts) {
        listGiftTiles(world, start.tile, cityRings);
        const Box& box = world.regions[start.region].box;
        const auto luxury = drawResource(world, ResourceKind::Luxury, stream, [&](int index) {
            const int holders = regionsWith(world, index);
            if (holders >= mostRegionsPerType || (holders == 0 && types == mostRegionalTypes) ||
                giftTilesFor(world, index) == 0) {
                return 0;
            }
            int room = 0;
            world.forEachIn(box, [&](int tile, Tile /*place*/) {
                room += world.grounds[tile].overlaps(world.rules.resources[index].grounds) &&
                                !world.isBlocked(tile, Spacing::Luxury)
                            ? 1
                            : 0;
            });
            // Squared, so that a region seldom gets a luxury that it has little ground for.
            room = std::min(room, 40);
            return 1 + room * room / (1 + 3 * holders);
        });
        if (luxury) {
            types += regionsWith(world, *luxury) == 0 ? 1 : 0;
            world.regions[start.region].luxury = *luxury;
        }
    }
    for (int kept = 0; kept < cityStateTypes; ++kept) {
        if (const auto luxury = drawResource(world, ResourceKind::Luxury, stream, [&](int index) {
                return regionsWith(world, index) == 0 && !isKeptForCityStates(world, index) ? 1 : 0;
            })) {
            world.cityStateLuxuries.push_back(*luxury);
        }
    }
}

void placeResources(World& world) {
    ResourcePlacer(world, "hex luxuries").placeLuxuries();
    ResourcePlacer strategic(world, "hex strategic resources");
    strategic.placeDeposits(ResourceKind::Strategic);
    strategic.placeMinorDeposits();
    strategic.placeOffshore();
    ResourcePlacer(world, "hex bonus resources").placeDeposits(ResourceKind::Bonus);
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
