#include "core/kinds/hex/stages.h"

#include <bit>

namespace lw::hexworld {
namespace {

/// How many of a box's regions go before the cut, and their share of its fertility in thousandths.
struct Cut {
    int regions;
    int share;
};

Cut cutFor(int regions) {
    switch (regions) {
    case 5:
        return {3, 592};
    case 7:
        return {3, 422};
    case 11:
        return {3, 270};
    case 13:
        return {5, 381};
    case 17:
        return {9, 528};
    case 19:
        return {7, 367};
    default:
        return regions % 3 == 0 ? Cut{regions / 3, 330} : Cut{regions / 2, 495};
    }
}

/// Cuts the tiles of one landmass, or of the whole map, into regions.
class Divider {
public:
    Divider(World& world, int area) : world_(world), area_(area) {}

    void divideWorld(int regions) {
        const GridSize size = world_.mesh.grid().size;
        Box box{0, 0, size.width, size.height};
        // The box starts after the widest gap, so that a landmass across the seam stays whole.
        std::vector<int>& columns = world_.picks;
        columns.assign(size.width, 0);
        forEachOwn(box, [&](int /*tile*/, Tile place) { columns[place.x] = 1; });
        int widest = 0;
        for (int x = 0, gap = 0; world_.mesh.grid().wraps && x < 2 * size.width; ++x) {
            gap = columns[x % size.width] == 0 ? gap + 1 : 0;
            if (gap > widest) {
                widest = gap;
                box.west = (x + 1) % size.width;
            }
        }
        divide(box, regions);
    }

private:
    template <class Visit>
    void forEachOwn(const Box& box, Visit visit) const {
        world_.forEachIn(box, [&](int tile, Tile place) {
            if (area_ == Region::anyArea ? world_.plots[tile].terrain != Terrain::Ocean
                                         : world_.areaOf[tile] == area_) {
                visit(tile, place);
            }
        });
    }

    Box partOf(const Box& box, TileRect part) const {
        const GridSize size = part.empty() ? GridSize() : part.size();
        return {(box.west + part.first.x) % world_.mesh.grid().size.width, box.north + part.first.y,
                size.width, size.height};
    }

    Box trimmed(const Box& box) const {
        TileRect bounds{{box.width, box.height}, {-1, -1}};
        forEachOwn(box, [&](int /*tile*/, Tile place) {
            bounds = {{std::min(bounds.first.x, place.x), std::min(bounds.first.y, place.y)},
                      {std::max(bounds.last.x, place.x), std::max(bounds.last.y, place.y)}};
        });
        return partOf(box, bounds);
    }

    /// Cuts by rows if the box is taller than wide, and otherwise by columns.
    std::pair<Box, Box> cut(const Box& whole, int share) {
        const Box box = trimmed(whole);
        const bool byRows = box.height > box.width;
        std::vector<int>& lines = world_.picks;
        lines.assign(byRows ? box.height : box.width, 0);
        std::int64_t total = 0;
        forEachOwn(box, [&](int tile, Tile place) {
            lines[byRows ? place.y : place.x] += world_.fertility[tile];
            total += world_.fertility[tile];
        });
        int taken = 0;
        for (std::int64_t sum = 0;
             taken + 1 < std::ssize(lines) && (taken == 0 || sum * 1000 < total * share); ++taken) {
            sum += lines[taken];
        }
        const Tile last{box.width - 1, box.height - 1};
        return {partOf(box, {{}, byRows ? Tile{last.x, taken - 1} : Tile{taken - 1, last.y}}),
                partOf(box, {byRows ? Tile{0, taken} : Tile{taken, 0}, last})};
    }

    void divide(const Box& box, int regions) {
        if (regions == 1) {
            addRegion(trimmed(box));
            return;
        }
        const Cut first = cutFor(regions);
        const auto [before, after] = cut(box, first.share);
        divide(before, first.regions);
        if (3 * first.regions == regions) {
            const auto [middle, last] = cut(after, 485);
            divide(middle, first.regions);
            divide(last, first.regions);
        } else {
            divide(after, regions - first.regions);
        }
    }

    void addRegion(const Box& box) {
        Region region{box, area_};
        TraitCounts counts{};
        forEachOwn(box, [&](int tile, Tile /*place*/) {
            Plot& plot = world_.plots[tile];
            plot.region = static_cast<std::int16_t>(world_.regions.size());
            ++region.tiles;
            region.fertility += world_.fertility[tile];
            if (plot.isWater()) {
                return;
            }
            ++counts[static_cast<std::size_t>(traitOf(plot.elevation))];
            if (plot.elevation == Elevation::Flat && plot.hasKnownTerrain()) {
                ++counts[static_cast<std::size_t>(traitOf(plot.terrain))];
            }
            if (plot.hasKnownFeature()) {
                ++counts[static_cast<std::size_t>(traitOf(plot.feature))];
            }
        });
        region.type = typeOf(counts);
        world_.regions.push_back(region);
    }

    /// Terrains count only where the land is flat.
    using TraitCounts = std::array<int, tunedTraitCount>;

    static RegionType typeOf(const TraitCounts& counts) {
        using enum Trait;
        const auto count = [&](auto... traits) { return (counts[static_cast<std::size_t>(traits)] + ...); };
        const int land = std::max(count(Flat, Hill, Mountain), 1);
        const auto share = [&](auto... traits) { return count(traits...) * 1000 / land; };
        const auto wooded = [&](Trait trait) {
            return share(trait) >= 300 || (share(trait) >= 200 && share(Jungle, Forest) >= 350);
        };
        const auto leads = [&](Trait trait, Trait rival) {
            return share(trait) >= 300 && 10 * count(rival) < 7 * count(trait);
        };
        // In the order of RegionType.
        const std::array tests{share(Tundra, Snow) >= 300,
                               wooded(Jungle),
                               wooded(Forest),
                               share(Desert) >= 250,
                               share(Hill) >= 415,
                               leads(Plains, Grass),
                               leads(Grass, Plains),
                               share(Grass, Plains, Desert, Tundra, Snow, Hill, Mountain) > 800};
        return static_cast<RegionType>(std::ranges::find(tests, true) - tests.begin());
    }

    World& world_;
    int area_;
};

} // namespace

int fertilityOf(const World& world, int tile) {
    for (const Trait fixed : {Trait::Mountain, Trait::Snow, Trait::Oasis, Trait::FloodPlains}) {
        if (world.has(tile, fixed)) {
            return world.rules.of(fixed).fertility;
        }
    }
    std::uint64_t traits = world.traits[tile].bits & (setOf(Trait::Inland).bits - 1);
    if (world.rules.generator.division() == RegionMethod::Rectangle) {
        traits &= ~setOf(Trait::Coastal).bits;
    }
    int fertility = 0;
    for (; traits != 0; traits &= traits - 1) {
        fertility += world.rules.tiles[std::countr_zero(traits)].fertility;
    }
    return fertility;
}

void divideRegions(World& world, int players) {
    const RegionMethod method = world.rules.generator.division();
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        world.fertility[tile] = fertilityOf(world, tile);
        world.areas[world.areaOf[tile]].fertility += world.fertility[tile];
    }
    if (method == RegionMethod::Rectangle) {
        Divider(world, Region::anyArea).divideWorld(players);
        return;
    }
    const auto offersLess = [method](const Area& one, const Area& other) {
        if (one.water != other.water) {
            return one.water;
        }
        return method == RegionMethod::BiggestLandmass
                   ? one.tiles < other.tiles
                   : one.fertility * (1 + other.players) < other.fertility * (1 + one.players);
    };
    for (int player = 0; player < players; ++player) {
        ++std::ranges::max_element(world.areas, offersLess)->players;
    }
    for (int area = 0; area < std::ssize(world.areas); ++area) {
        if (world.areas[area].players > 0) {
            Divider(world, area).divideWorld(world.areas[area].players);
        }
    }
}

} // namespace lw::hexworld
