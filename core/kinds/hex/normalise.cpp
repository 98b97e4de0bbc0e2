#include "core/kinds/hex/plenty.h"
#include "core/kinds/hex/stages.h"
#include "core/kinds/hex/yields.h"

namespace lw::hexworld {
namespace {

/// What one ring around a city offers.
struct RingWorth {
    int production = 0;
    /// Of its tiles once farmed.
    int food = 0;
    /// Tiles that give two food as they are.
    int natural = 0;
    int grass = 0;
    int plains = 0;
};

/// Improves the surroundings of one start or city-state.
class Normaliser {
public:
    Normaliser(World& world, int city, RandomStream& stream) : world_(world), city_(city), stream_(stream) {}

    RingWorth worthOf(int ring) const {
        RingWorth worth;
        world_.mesh.forEachInRing(city_, ring, [&](int tile) {
            if (tile == HexMesh::none) {
                return;
            }
            const Plot& plot = world_.plots[tile];
            const Yield yield = yieldAt(world_, tile);
            const bool open = world_.has(tile, Trait::Flat) &&
                              (plot.feature == Feature::None || plot.feature == Feature::FloodPlains);
            const int farmed = yield.food + (open && yield.food > 0 ? 1 : 0) +
                               (open && world_.has(tile, Trait::FreshWater) ? 1 : 0);
            const int hammers = world_.has(tile, Trait::Hill)     ? 4
                                : plot.feature == Feature::Forest ? 2
                                                                  : std::min(yield.production, 1);
            worth.production += ring == 1 ? hammers : (hammers + 1) / 2;
            worth.food += farmed >= 4 ? 4 : std::max(farmed - 1, 0);
            worth.natural += yield.food >= 2 ? 1 : 0;
            worth.grass += open && plot.terrain == Terrain::Grass ? 1 : 0;
            worth.plains += open && plot.terrain == Terrain::Plains ? 1 : 0;
        });
        return worth;
    }

    void clearIce() {
        world_.mesh.forEachBeside(city_, [this](int tile) {
            if (world_.plots[tile].feature == Feature::Ice) {
                world_.plots[tile].feature = Feature::None;
                updateTraitsAround(world_, tile);
            }
        });
    }

    /// False if one is needed and there is no room.
    bool addHillIfShort() {
        const int inner = worthOf(1).production;
        if (inner > 0 && (inner >= 2 || worthOf(2).production >= 8)) {
            return true;
        }
        return change({1}, [this](int tile) {
            if (!world_.has(tile, Trait::Flat) || world_.has(tile, Trait::Forest)) {
                return false;
            }
            world_.plots[tile].elevation = Elevation::Hill;
            world_.plots[tile].feature = Feature::None;
            return true;
        });
    }

    int foodWanted() const {
        const RingWorth inner = worthOf(1);
        const RingWorth outer = worthOf(2);
        const int total = inner.food + outer.food;
        const int natural = inner.natural + outer.natural;
        if (total < 6) {
            return total < 4 && inner.food == 0 ? 5 : 4;
        }
        if (total < 8 || (total < 12 && inner.food < 5)) {
            return 3;
        }
        if ((total < 17 && inner.food < 9) || natural <= 1) {
            return 2;
        }
        return (total < 24 && inner.food < 11) || total < 20 || natural == 2 || inner.natural == 0 ? 1 : 0;
    }

    void addGrassIfShort() {
        if (worthOf(1).natural + worthOf(2).natural == 0) {
            change({1, 2}, [this](int tile) {
                Plot& plot = world_.plots[tile];
                const bool suits = plot.terrain == Terrain::Plains && plot.elevation == Elevation::Flat &&
                                   plot.feature == Feature::None;
                plot.terrain = suits ? Terrain::Grass : plot.terrain;
                return suits;
            });
        }
    }

    /// How many found no room. At most two go in the first ring while the second has room.
    int addFood(int count) {
        int placed = 0;
        while (placed < count &&
               (placed < 2 ? relieve(Shortage::Food, {1, 2, 3}) : relieve(Shortage::Food, {2, 1, 3}))) {
            ++placed;
        }
        return count - placed;
    }

    bool relieve(Shortage shortage, std::initializer_list<int> rings) {
        return addResource(rings, &Resource::minor,
                           [shortage](const Resource& resource) { return resource.relieves == shortage; });
    }

    template <class Wanted>
    bool addResource(std::initializer_list<int> rings, int Resource::*quantity, Wanted wanted) {
        const Rules& rules = world_.rules;
        return change(rings, [&](int tile) {
            world_.weights.resize(rules.resourcesInPlay);
            std::ranges::transform(
                rules.placedResources(), world_.weights.begin(), [&](const Resource& resource) {
                    const auto suits = [&](const Deposit& deposit) {
                        return world_.sites().holds(rules.grounds[deposit.ground].site, {tile});
                    };
                    return wanted(resource) && std::ranges::any_of(resource.deposits, suits) ? 1 : 0;
                });
            const auto found = drawByWeight(world_.weights, stream_);
            if (found) {
                world_.plots[tile].resource = static_cast<std::int16_t>(*found);
                world_.plots[tile].quantity =
                    static_cast<std::int16_t>(quantityOf(rules.generator, rules.resources[*found].*quantity));
            }
            return found.has_value();
        });
    }

    /// A major deposit for strategic balance. The scripted types try the resource's fallback grounds too, and
    /// then clear or level a tile for it.
    bool addBalanced(int index) {
        const Rules& rules = world_.rules;
        const Resource& resource = rules.resources[index];
        if (addResource({1, 2, 3}, &Resource::major,
                        [&](const Resource& other) { return &other == &resource; })) {
            return true;
        }
        const auto put = [&](int tile) {
            const auto holds = [&](std::size_t ground) {
                return world_.sites().holds(rules.grounds[ground].site, {tile});
            };
            if (std::ranges::none_of(resource.fallbackGrounds, holds) &&
                std::ranges::none_of(resource.deposits, holds, &Deposit::ground)) {
                return false;
            }
            world_.plots[tile].resource = static_cast<std::int16_t>(index);
            world_.plots[tile].quantity =
                static_cast<std::int16_t>(quantityOf(rules.generator, resource.major));
            return true;
        };
        const auto putOnCleared = [&](int tile) {
            const Plot before = world_.plots[tile];
            if (before.isWater()) {
                return false;
            }
            world_.plots[tile].feature = Feature::None;
            world_.plots[tile].elevation = Elevation::Flat;
            updateTraitsAround(world_, tile);
            if (put(tile)) {
                return true;
            }
            world_.plots[tile] = before;
            updateTraitsAround(world_, tile);
            return false;
        };
        return rules.generator.isScripted() && (change({1, 2, 3}, put) || change({3, 2, 1}, putOnCleared));
    }

private:
    /// Offers `attempt` the free tiles of one ring after another, in random order, until it takes one.
    template <class Attempt>
    bool change(std::initializer_list<int> rings, Attempt attempt) {
        for (const int ring : rings) {
            world_.picks.clear();
            world_.mesh.forEachInRing(city_, ring, [this](int tile) {
                if (tile != HexMesh::none && world_.plots[tile].resource == Plot::none &&
                    !world_.has(tile, Trait::Mountain) && !world_.hasCity(tile) &&
                    !world_.isBlocked(tile, Spacing::Gift)) {
                    world_.picks.push_back(tile);
                }
            });
            while (!world_.picks.empty()) {
                if (const int tile = takeAtRandom(world_.picks, stream_); attempt(tile)) {
                    updateTraitsAround(world_, tile);
                    return true;
                }
            }
        }
        return false;
    }

    World& world_;
    int city_;
    RandomStream& stream_;
};

void normaliseStart(World& world, int index, RandomStream& stream) {
    using What = Shortfall::What;
    const Rules& rules = world.rules;
    Normaliser start(world, world.starts[index].tile, stream);
    start.clearIce();
    if (!start.addHillIfShort()) {
        world.shortfalls.push_back({What::StartHill, index});
    }
    for (int resource = 0; rules.generator.strategicBalance && resource < rules.resourcesInPlay; ++resource) {
        if (rules.resources[resource].balanced && !start.addBalanced(resource)) {
            world.shortfalls.push_back({What::StartResource, index, resource});
        }
    }
    const RingWorth inner = start.worthOf(1);
    const RingWorth outer = start.worthOf(2);
    if (inner.production + outer.production < 10 && !start.relieve(Shortage::Production, {2, 1, 3})) {
        world.shortfalls.push_back({What::StartProduction, index});
    }
    const int food = start.foodWanted() + (rules.generator.isLegendary() ? 2 : 0);
    start.addGrassIfShort();
    if (const int missing = start.addFood(food); missing > 0) {
        world.shortfalls.push_back({What::StartFood, index, Plot::none, missing});
    }
    const int grass = inner.grass + outer.grass;
    const int plains = inner.plains + outer.plains;
    for (int stone = grass >= 9 && plains == 0 ? 2 : grass >= 6 && plains <= 4 ? 1 : 0; stone > 0; --stone) {
        start.relieve(Shortage::Plains, {1, 2});
    }
}

/// The game's steps look at each start alone. This one compares them.
void levelStarts(World& world, RandomStream& stream) {
    int best = 0;
    for (const Start& start : world.starts) {
        best = std::max(best, prospectsAt(world, start.tile).score);
    }
    for (const Start& start : world.starts) {
        Normaliser normaliser(world, start.tile, stream);
        for (int added = 0; added < world.rules.generator.levelling &&
                            prospectsAt(world, start.tile).score * 100 < best * 95;
             ++added) {
            if (!normaliser.addResource({1, 2, 3}, &Resource::minor, [](const Resource& resource) {
                    return resource.kind == ResourceKind::Bonus;
                })) {
                break;
            }
        }
    }
}

} // namespace

void normaliseStarts(World& world) {
    RandomStream stream(world.seed, "hex normalise");
    for (int index = 0; index < std::ssize(world.starts); ++index) {
        normaliseStart(world, index, stream);
    }
    // The scripted types level once all resources are there.
    if (!world.rules.generator.isScripted()) {
        levelStarts(world, stream);
    }
    for (Start& start : world.starts) {
        start.normalised = prospectsAt(world, start.tile);
    }
}

void normaliseCityStates(World& world) {
    RandomStream stream(world.seed, "hex top up");
    for (const int tile : world.cityStates) {
        Normaliser cityState(world, tile, stream);
        cityState.clearIce();
        cityState.addHillIfShort();
        cityState.addFood(std::min(cityState.foodWanted(), 2));
    }
}

} // namespace lw::hexworld
