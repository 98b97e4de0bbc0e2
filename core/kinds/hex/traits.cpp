#include "core/kinds/hex/world.h"

// Without branches, which would be taken at random.
namespace lw::hexworld {
namespace {

constexpr std::uint64_t bitIf(Trait trait, bool holds) {
    return static_cast<std::uint64_t>(holds) << static_cast<unsigned>(trait);
}

/// The last of each is for what only a file knows.
constexpr auto terrainTraits = [] {
    std::array<std::uint64_t, terrainCount + 1> traits{};
    for (int index = 0; index <= terrainCount; ++index) {
        const Plot plot{.terrain = static_cast<Terrain>(index)};
        traits[index] = bitIf(traitOf(plot.terrain), plot.hasKnownTerrain()) |
                        bitIf(Trait::Sea, plot.isSea()) |
                        setOf(plot.isWater() ? Trait::Water : Trait::Land).bits;
    }
    return traits;
}();
constexpr auto featureTraits = [] {
    std::array<std::uint64_t, featureCount + 2> traits{};
    for (int index = 0; index <= featureCount; ++index) {
        traits[index + 1] =
            bitIf(traitOf(static_cast<Feature>(index)), index < featureCount) | setOf(Trait::AnyFeature).bits;
    }
    return traits;
}();

std::uint64_t coverTraits(const Plot& plot) {
    return terrainTraits[std::min(static_cast<int>(plot.terrain), terrainCount)] |
           featureTraits[std::min(static_cast<int>(plot.feature), featureCount) + 1];
}

/// Those that need no look at the neighbours' plots.
ClassSet ownTraits(const World& world, int tile) {
    const Plot& plot = world.plots[tile];
    const auto [east, southEast, southWest, west, northWest, northEast] = world.mesh.around(tile);
    return {(world.traits[tile].bits & setOf(Trait::NearStart).bits) | coverTraits(plot) |
            bitIf(Trait::River, plot.river) |
            bitIf(Trait::MapEdge, (east | southEast | west | northWest) < 0)};
}

/// `traitsOf(int)` gives at least a neighbour's terrain and feature.
template <class TraitsOf>
void addLandTraits(World& world, int tile, TraitsOf traitsOf) {
    ClassSet near;
    world.mesh.forEachBeside(tile, [&](int other) { near.bits |= traitsOf(other); });
    const bool fresh = (static_cast<int>(world.traits[tile].overlaps(setOf(Trait::River, Trait::Oasis))) |
                        static_cast<int>(near.overlaps(setOf(Trait::Lake, Trait::Oasis)))) != 0;
    const bool coastal = near.overlaps(setOf(Trait::Sea));
    world.traits[tile].bits |= setOf(traitOf(world.plots[tile].elevation)).bits |
                               bitIf(Trait::Coastal, coastal) | bitIf(Trait::Inland, !coastal) |
                               bitIf(Trait::FreshWater, fresh) |
                               bitIf(Trait::Mainland, world.areaOf[tile] == world.mainland);
}

} // namespace

void findTraits(World& world) {
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        world.traits[tile] = ownTraits(world, tile);
    }
    world.listTiles(world.queue, [&world](int tile) { return world.has(tile, Trait::Land); });
    for (const int tile : world.queue) {
        addLandTraits(world, tile, [&world](int other) { return world.traits[other].bits; });
    }
}

void updateTraitsAround(World& world, int tile) {
    world.mesh.forEachWithin(tile, 1, [&world](int near) {
        world.traits[near] = ownTraits(world, near);
        if (world.has(near, Trait::Land)) {
            addLandTraits(world, near, [&world](int other) { return coverTraits(world.plots[other]); });
        }
    });
}

} // namespace lw::hexworld
