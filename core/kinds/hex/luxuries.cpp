#include "core/kinds/hex/luxuries.h"

#include "core/kinds/hex/plenty.h"
#include "core/kinds/hex/resource_placer.h"
#include "core/kinds/hex/stages.h"

namespace lw::hexworld {
namespace {

constexpr int mostRegionalTypes = 8;
constexpr int mostRegionsPerType = 3;
constexpr int cityStateTypes = 3;

int regionsWith(const World& world, int luxury) {
    return static_cast<int>(std::ranges::count(world.regions, luxury, &Region::luxury));
}

bool isAmong(const std::vector<int>& luxuries, int luxury) {
    return std::ranges::find(luxuries, luxury) != luxuries.end();
}

bool hasNoRole(const World& world, int index) {
    const Resource& resource = world.rules.resources[index];
    // Some of the expansions' lie on no ground: cities make them.
    return resource.kind == ResourceKind::Luxury &&
           (!world.rules.generator.isScripted() || !resource.deposits.empty()) &&
           regionsWith(world, index) == 0 && !isAmong(world.cityStateLuxuries, index) &&
           !isAmong(world.randomLuxuries, index);
}

/// The types that are left out of the scripted worlds. The expansions add variety, not numbers.
int typesLeftOut(const World& world) {
    const Settings& settings = world.rules.generator;
    const auto added = std::ranges::count_if(world.rules.placedResources(), [](const Resource& resource) {
        return resource.expansion && resource.kind == ResourceKind::Luxury && !resource.deposits.empty();
    });
    return settings.sizes[settings.size].luxuries.leftOut + static_cast<int>(added) +
           (world.westOnly ? static_cast<int>(world.regions.size()) : 0);
}

void chooseRandomLuxuries(World& world, RandomStream& stream) {
    int types = -typesLeftOut(world);
    for (int index = 0; index < world.rules.resourcesInPlay; ++index) {
        types += hasNoRole(world, index) ? 1 : 0;
    }
    for (int left = std::max(types, 1); left > 0; --left) {
        if (const auto luxury = drawResource(world, ResourceKind::Luxury, stream,
                                             [&](int index) { return hasNoRole(world, index) ? 1 : 0; })) {
            world.randomLuxuries.push_back(*luxury);
        }
    }
}

class LuxuryPlacer {
public:
    explicit LuxuryPlacer(World& world)
        : world_(world), settings_(world.rules.generator), placer_(world, "hex luxuries") {}

    void placeOnPlates() {
        for (int index = 0; index < std::ssize(world_.starts); ++index) {
            const int own = world_.regions[world_.starts[index].region].luxury;
            if (!placer_.giveLuxury(world_.starts[index].tile, [own](int luxury) { return luxury == own; })) {
                lacks(Shortfall::What::StartLuxury, index);
            }
        }
        giveToCityStates();
        const int wanted = std::max(settings_.regionalLuxuries + regionalShift(settings_.plenty), 0);
        for (const Region& region : world_.regions) {
            if (region.luxury != Plot::none) {
                placer_.note(region.luxury, wanted, placer_.scatterLuxury(region.luxury, wanted, region.box));
            }
        }
        scatterOnPlates();
    }

    void placeAsScripted() {
        std::ranges::transform(world_.regions, poverty_.begin(),
                               [this](const Region& region) { return measurePoverty(region); });
        int secondTypes = 0;
        for (int index = 0; index < std::ssize(world_.starts); ++index) {
            secondTypes += giveToStart(index) ? 1 : 0;
        }
        giveToCityStates();
        for (const Region& region : world_.regions) {
            if (region.luxury != Plot::none) {
                placer_.scatterLuxury(region.luxury, regionalCount(region), region.box);
            }
        }
        const auto placed = std::ranges::count_if(world_.plots, [this](const Plot& plot) {
            const Resource* resource = world_.rules.resourceOn(plot);
            return resource != nullptr && resource->kind == ResourceKind::Luxury;
        });
        // The target leaves out the starts' second types. What one type finds no room for goes to the next.
        int left = worldTarget() + secondTypes - static_cast<int>(placed);
        auto types = static_cast<int>(world_.randomLuxuries.size());
        for (const int luxury : world_.randomLuxuries) {
            left -= placer_.scatterLuxury(luxury, std::max((left + types - 1) / types, world_.shareOf(3)));
            --types;
        }
    }

private:
    void lacks(Shortfall::What what, int owner) {
        if (std::ranges::count(world_.rules.placedResources(), ResourceKind::Luxury, &Resource::kind) > 0) {
            world_.shortfalls.push_back({what, owner});
        }
    }

    void giveToCityStates() {
        for (int index = 0; index < std::ssize(world_.cityStates); ++index) {
            const int tile = world_.cityStates[index];
            if (!placer_.giveLuxury(
                    tile, [this](int luxury) { return isAmong(world_.cityStateLuxuries, luxury); }) &&
                !(settings_.isScripted() &&
                  placer_.giveLuxury(tile, [this](int luxury) { return !hasNoRole(world_, luxury); })) &&
                !placer_.giveLuxury(tile, [](int /*luxury*/) { return true; })) {
                lacks(Shortfall::What::CityStateLuxury, index);
            }
        }
    }

    /// The luxuries that have no role share the land's allowance.
    void scatterOnPlates() {
        int types = 0;
        for (int index = 0; index < world_.rules.resourcesInPlay; ++index) {
            types += hasNoRole(world_, index) ? 1 : 0;
        }
        placer_.listTilesWith(Trait::Land);
        int left =
            byPlenty(settings_.plenty, static_cast<int>(world_.picks.size())) / settings_.tilesPerLuxury;
        for (int index = 0; index < world_.rules.resourcesInPlay; ++index) {
            if (hasNoRole(world_, index)) {
                const int wanted = left / types--;
                placer_.note(index, wanted, placer_.scatterLuxury(index, wanted));
                left -= wanted;
            }
        }
    }

    int povertyOf(const Region& region) const { return poverty_[&region - world_.regions.data()]; }

    /// One for little fertility in the region's box, and one for little on its land.
    int measurePoverty(const Region& region) const {
        int land = 0;
        world_.forEachIn(region.box, [&](int tile, Tile /*place*/) {
            land += world_.has(tile, Trait::Land) &&
                            (region.area == Region::anyArea || world_.areaOf[tile] == region.area)
                        ? 1
                        : 0;
        });
        return (2 * region.fertility < 5 * region.box.width * region.box.height ? 1 : 0) +
               (region.fertility < 4 * land ? 1 : 0);
    }

    /// A scattered type if one suits, then a city-state's, another region's, and last one that was left out.
    std::optional<int> giveOtherThan(int city, int own) {
        for (int choice = 0; choice < 4; ++choice) {
            if (const auto given = placer_.giveLuxury(city, [&](int luxury) {
                    return luxury != own && (choice == 0   ? isAmong(world_.randomLuxuries, luxury)
                                             : choice == 1 ? isAmong(world_.cityStateLuxuries, luxury)
                                                           : choice == 3 || regionsWith(world_, luxury) > 0);
                })) {
                return given;
            }
        }
        return std::nullopt;
    }

    /// Whether it got a second type.
    bool giveToStart(int index) {
        const int city = world_.starts[index].tile;
        const Region& region = world_.regions[world_.starts[index].region];
        auto own = placer_.giveLuxury(city, [&region](int luxury) { return luxury == region.luxury; });
        own = own ? own : giveOtherThan(city, Plot::none);
        if (!own) {
            lacks(Shortfall::What::StartLuxury, index);
            return false;
        }
        const bool wantsSecond = settings_.plenty != Plenty::Sparse;
        const bool hasSecond = wantsSecond && giveOtherThan(city, *own).has_value();
        if (wantsSecond && !hasSecond) {
            lacks(Shortfall::What::StartSecondLuxury, index);
        }
        for (int more = povertyOf(region) + (settings_.isLegendary() ? 1 : 0); more > 0; --more) {
            placer_.giveLuxury(city, [&own](int luxury) { return luxury == *own; });
        }
        return hasSecond;
    }

    /// Beyond those at its start. Regions that share a type share its number, which is highest with the
    /// size's own number of players.
    int regionalCount(const Region& region) const {
        const WorldSize& size = settings_.sizes[settings_.size];
        const int players = settings_.extent.players;
        const int usual = size.extent.players;
        const int target = players > usual ? size.luxuries.regional * usual / players
                                           : size.luxuries.regional * (players + usual) / (2 * usual);
        int poverty = 0;
        for (const Region& other : world_.regions) {
            poverty += other.luxury == region.luxury ? povertyOf(other) : 0;
        }
        return std::max((2 * target + poverty) / (2 * regionsWith(world_, region.luxury)) -
                            povertyOf(region) + regionalShift(settings_.plenty),
                        1);
    }

    /// The size's, in proportion to the area for a map of another.
    int worldTarget() {
        const WorldSize& size = settings_.sizes[settings_.size];
        const int target = settings_.plenty == Plenty::Sparse     ? size.luxuries.sparse
                           : settings_.plenty == Plenty::Abundant ? size.luxuries.abundant
                                                                  : size.luxuries.standard;
        return world_.shareOf(target * world_.mesh.area() / (size.extent.width * size.extent.height) +
                              placer_.stream().below(settings_.extent.players));
    }

    World& world_;
    const Settings& settings_;
    ResourcePlacer placer_;
    std::array<int, static_cast<std::size_t>(playerRange.max)> poverty_{};
};

} // namespace

void assignLuxuries(World& world) {
    findGrounds(world);
    RandomStream stream(world.seed, "hex luxury roles");
    int types = 0;
    for (const Start& start : world.starts) {
        listGiftTiles(world, start.tile, {0, cityRings});
        world.picks.clear();
        world.forEachIn(world.regions[start.region].box, [&](int tile, Tile /*place*/) {
            if (world.grounds[tile].bits != 0 && !world.isBlocked(tile, Spacing::Luxury)) {
                world.picks.push_back(tile);
            }
        });
        const auto luxury = drawResource(world, ResourceKind::Luxury, stream, [&](int index) {
            const int holders = regionsWith(world, index);
            if (holders >= mostRegionsPerType || (holders == 0 && types == mostRegionalTypes) ||
                !suitsGiftTile(world, index)) {
                return 0;
            }
            const ClassSet grounds = world.rules.resources[index].grounds;
            int room = 0;
            for (auto tile = world.picks.begin(); tile != world.picks.end() && room < 40; ++tile) {
                room += static_cast<int>(world.grounds[*tile].overlaps(grounds));
            }
            // Squared, so that a region seldom gets a luxury that it has little ground for.
            return 1 + room * room / (1 + 3 * holders);
        });
        if (luxury) {
            types += regionsWith(world, *luxury) == 0 ? 1 : 0;
            world.regions[start.region].luxury = *luxury;
        }
    }
    for (int kept = 0; kept < cityStateTypes; ++kept) {
        if (const auto luxury = drawResource(world, ResourceKind::Luxury, stream,
                                             [&](int index) { return hasNoRole(world, index) ? 1 : 0; })) {
            world.cityStateLuxuries.push_back(*luxury);
        }
    }
    if (world.rules.generator.isScripted()) {
        chooseRandomLuxuries(world, stream);
    }
}

void placeLuxuries(World& world) {
    LuxuryPlacer placer(world);
    if (world.rules.generator.isScripted()) {
        placer.placeAsScripted();
    } else {
        placer.placeOnPlates();
    }
}

} // namespace lw::hexworld
