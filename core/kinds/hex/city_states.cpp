#include "core/kinds/hex/mirror.h"
#include "core/kinds/hex/stages.h"

#include <limits>
#include <numeric>

namespace lw::hexworld {
namespace {

class CityStatePlacer {
public:
    explicit CityStatePlacer(World& world)
        : world_(world), stream_(world.seed, "hex city-states"), open_(world.weights) {
        world.listTiles(open_, [this](int tile) { return isOpen(tile); });
        for (int tile = 0; tile < world.mesh.area(); ++tile) {
            land_ += world.has(tile, Trait::Land) ? 1 : 0;
            uninhabited_ += isUninhabited(tile) ? 1 : 0;
        }
    }

    /// How many of `total` the landmasses without a region may have.
    int uninhabitedShare(int total) const {
        return std::min(3 * uninhabited_ * total / std::max(land_, 1), (total + 1) / 2);
    }

    /// From the region's edges inward, and at each depth on the coast first.
    bool placeIn(int region) {
        const Box& box = world_.regions[region].box;
        startRanking();
        world_.forEachIn(box, [&](int tile, Tile place) {
            if (world_.plots[tile].region == region && isFree(tile)) {
                const int across = 100 * std::min(place.x, box.width - 1 - place.x) / box.width;
                const int down = 100 * std::min(place.y, box.height - 1 - place.y) / box.height;
                rank(tile, 2 * (std::min(across, down) / 8) + inlandRank(tile));
            }
        });
        return placeBest();
    }

    bool placeOnMap(bool uninhabitedOnly) {
        startRanking();
        for (const int tile : open_) {
            if ((!uninhabitedOnly || isUninhabited(tile)) && isFree(tile)) {
                rank(tile, inlandRank(tile));
            }
        }
        return placeBest();
    }

private:
    bool isUninhabited(int tile) const {
        return world_.has(tile, Trait::Land) && world_.plots[tile].region == Plot::none;
    }
    int inlandRank(int tile) const { return world_.has(tile, Trait::Coastal) ? 0 : 1; }

    bool isOpen(int tile) const {
        return !world_.traits[tile].overlaps(setOf(Trait::Water, Trait::Mountain, Trait::Snow));
    }
    bool isFree(int tile) const {
        return !world_.isBlocked(tile, Spacing::CityState) && isOpen(tile) &&
               !crowdsTwin(world_, tile, world_.rules.generator.cityStateToCityState);
    }

    void startRanking() {
        lowest_ = std::numeric_limits<int>::max();
        world_.picks.clear();
    }

    void rank(int tile, int place) {
        if (place < lowest_) {
            world_.picks.clear();
            lowest_ = place;
        }
        if (place == lowest_) {
            world_.picks.push_back(tile);
        }
    }

    /// On one of the tiles of the lowest rank, at random.
    bool placeBest() {
        if (world_.picks.empty()) {
            return false;
        }
        addCityState(world_, takeAtRandom(world_.picks, stream_));
        return true;
    }

    World& world_;
    RandomStream stream_;
    std::vector<int>& open_;
    int lowest_ = 0;
    int land_ = 0;
    int uninhabited_ = 0;
};

/// The regions that share a luxury three ways, and then the others; each lot poorest first.
void listNeedyRegions(const World& world, std::vector<int>& order) {
    const auto shares = [&](const Region& region) {
        return region.luxury != Plot::none &&
               std::ranges::count(world.regions, region.luxury, &Region::luxury) >= 3;
    };
    order.resize(world.regions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int left, int right) {
        const Region& one = world.regions[left];
        const Region& other = world.regions[right];
        if (shares(one) != shares(other)) {
            return shares(one);
        }
        return one.isPoorerThan(other) || (!other.isPoorerThan(one) && left < right);
    });
}

} // namespace

void placeCityStates(World& world) {
    const int wanted = world.shareOf(world.rules.generator.extent.cityStates);
    const int regions = static_cast<int>(world.regions.size());
    const int eachRegion = 100 * wanted > 270 * regions ? 2 : 100 * wanted > 135 * regions ? 1 : 0;
    CityStatePlacer placer(world);
    int unassigned = wanted - eachRegion * regions;
    for (int turn = 0; turn < eachRegion * regions; ++turn) {
        placer.placeIn(turn % regions);
    }
    for (int left = std::min(placer.uninhabitedShare(wanted), unassigned); left > 0; --left, --unassigned) {
        placer.placeOnMap(true);
    }
    listNeedyRegions(world, world.queue);
    for (int turn = 0; turn < unassigned; ++turn) {
        placer.placeIn(world.queue[turn % regions]);
    }
    while (std::ssize(world.cityStates) < wanted) {
        if (!placer.placeOnMap(false)) {
            break;
        }
    }
}

} // namespace lw::hexworld
