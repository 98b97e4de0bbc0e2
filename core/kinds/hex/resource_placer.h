#pragma once

#include "core/kinds/hex/world.h"

// What the stages that place luxuries, strategics and bonuses share.
namespace lw::hexworld {

constexpr Radius regionalRadius{0, 3};

/// Fills the world's `grounds` and `groundTiles`.
void findGrounds(World& world);

/// Lists the tiles in some rings around a city that could be given a resource, in `world.queue`.
void listGiftTiles(World& world, int city, Radius rings);

/// Whether any tile of that list suits the resource.
bool suitsGiftTile(const World& world, int resource);

/// Draws one of the resources of a kind that are in play, by `weightOf(int)`.
template <class WeightOf>
std::optional<int> drawResource(World& world, ResourceKind kind, RandomStream& stream, WeightOf weightOf) {
    world.weights.resize(world.rules.resourcesInPlay);
    for (int index = 0; index < std::ssize(world.weights); ++index) {
        world.weights[index] = world.rules.resources[index].kind == kind ? weightOf(index) : 0;
    }
    return drawByWeight(world.weights, stream);
}

/// Puts resources on tiles and keeps their spacing, with one random stream.
class ResourcePlacer {
public:
    ResourcePlacer(World& world, StreamName name) : world_(world), stream_(world.seed, name) {}

    RandomStream& stream() { return stream_; }

    /// Into `world.picks`.
    void listTilesWith(Trait trait);
    bool isFree(int tile, int resource) const;
    void put(int tile, int resource, int quantity, Radius radius);
    /// Over `world.picks`. Gives how many found room.
    int scatter(int resource, int wanted, int quantity, Radius radius);
    /// The same without the spacing between resources, but clear of cities and wonders.
    int squeezeIn(int resource, int wanted, int quantity);
    /// Over a luxury's grounds in their order: within a box, or else anywhere. Gives how many found room.
    int scatterLuxury(int luxury, int wanted, const std::optional<Box>& box = {});
    /// Records a shortfall, if there is one.
    void note(int resource, int wanted, int placed);

    /// Puts one of the `wanted` resources in some rings of a city, within the spacing that keeps others away.
    template <class Wanted>
    std::optional<int> give(int city, ResourceKind kind, Radius rings, Wanted wanted) {
        listGiftTiles(world_, city, rings);
        const auto resource = drawResource(world_, kind, stream_, [&](int index) {
            return wanted(index) && suitsGiftTile(world_, index) ? 1 : 0;
        });
        if (resource) {
            putOnGiftTile(*resource);
        }
        return resource;
    }

    /// Within two rings if it can, and otherwise three.
    template <class Wanted>
    std::optional<int> giveLuxury(int city, Wanted wanted) {
        const auto near = give(city, ResourceKind::Luxury, {0, 2}, wanted);
        return near ? near : give(city, ResourceKind::Luxury, {0, cityRings}, wanted);
    }

    /// From now on, no deposit is scattered near a start that has so many resources.
    void limitStartsTo(int resources);

private:
    Spacing spacingOf(int tile, int resource) const;
    void putOnGiftTile(int resource);
    void closeIfFull(int start);

    World& world_;
    RandomStream stream_;
    std::optional<int> startLimit_;
};

/// The tiles with a resource that a city would work.
int resourcesNear(const World& world, int city);

} // namespace lw::hexworld
