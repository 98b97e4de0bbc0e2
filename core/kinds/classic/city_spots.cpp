#include "core/kinds/classic/city_spots.h"

#include "core/kinds/classic/dice.h"

#include <numeric>
#include <utility>

namespace lw::classic {
namespace {

constexpr int noRegion = -1;
constexpr int lowestRank = 15;
constexpr int bestSpotSpacing = 4;

bool countsAsLand(const World& world, Tile tile) {
    return world.at(tile) != Terrain::Ocean && !isPolar(tile, world.size);
}

/// Fills a row's run at a time, which is what keeps the ocean cheap.
void fillRegion(World& world, Tile first) {
    const int id = static_cast<int>(world.regions.size());
    Region region{.land = countsAsLand(world, first)};
    const auto open = [&](Tile tile) {
        return world.regionOf[world.size.indexOf(tile)] == noRegion &&
               countsAsLand(world, tile) == region.land;
    };
    world.pending.assign(1, first);
    while (!world.pending.empty()) {
        const Tile tile = world.pending.back();
        world.pending.pop_back();
        if (!open(tile)) {
            continue;
        }
        int west = tile.x;
        int east = tile.x;
        while (west > 0 && open({west - 1, tile.y})) {
            --west;
        }
        while (east + 1 < world.size.width && open({east + 1, tile.y})) {
            ++east;
        }
        std::fill_n(&world.regionOf[world.size.indexOf({west, tile.y})], east - west + 1, id);
        region.tiles += east - west + 1;
        for (const int y : {tile.y - 1, tile.y + 1}) {
            bool inRun = false;
            forEachTile(TileRect{{west - 1, y}, {east + 1, y}}.clippedTo(world.size), [&](Tile next) {
                if (!std::exchange(inRun, open(next)) && inRun) {
                    world.pending.push_back(next);
                }
            });
        }
    }
    world.regions.push_back(region);
}

bool suitsStart(const Settings& settings, const World& world, Tile tile, int attempt) {
    const std::size_t index = world.size.indexOf(tile);
    const int distance = std::max(settings.startDistance - attempt / 64, 1);
    const auto tooNear = [&](Tile other) { return distanceBetween(tile, other, world.size) < distance; };
    return countsAsLand(world, tile) && world.landValues[index] >= settings.startValue - attempt / 32 &&
           world.regions[world.regionOf[index]].spots >= settings.startSpots - attempt / 64 &&
           !world.hasHut(tile) && std::ranges::none_of(world.starts, tooNear) &&
           std::ranges::none_of(world.cities, tooNear);
}

} // namespace

void findRegions(World& world) {
    world.regions.clear();
    std::ranges::fill(world.regionOf, noRegion);
    forEachTile(world.size, [&world](Tile tile) {
        if (world.regionOf[world.size.indexOf(tile)] == noRegion) {
            fillRegion(world, tile);
        }
    });
    world.order.resize(world.regions.size());
    std::iota(world.order.begin(), world.order.end(), 0);
    std::ranges::sort(world.order, {}, [&world](int id) { return std::pair(-world.regions[id].tiles, id); });
    int lands = 0;
    int seas = 0;
    for (const int id : world.order) {
        world.regions[id].rank = std::min(++(world.regions[id].land ? lands : seas), lowestRank);
    }
}

int weightOf(const Rules& rules, Terrain terrain, bool special) {
    const TerrainRules& own = rules.terrains[terrain];
    const Yield yield = own.record(special).yield;
    const int irrigated = own.irrigation.becomes ? 0 : own.irrigation.bonus;
    return 3 * yield.food + yield.trade + (hasShieldPattern(terrain) ? 0 : 2 * yield.shields) +
           (own.mine.becomes ? 2 * irrigated : own.mine.bonus);
}

void scoreSpots(const Rules& rules, World& world) {
    PerTerrain<std::array<int, 2>> weights;
    for (const Terrain terrain : allTerrains) {
        weights[terrain] = {weightOf(rules, terrain, false), weightOf(rules, terrain, true)};
    }
    forEachTile(world.size, [&](Tile tile) {
        const Terrain terrain = world.at(tile);
        const bool special = world.hasSpecial(tile);
        world.weights[world.size.indexOf(tile)] =
            weights[terrain][special ? 1 : 0] +
            (world.hasShield(tile) ? 2 * rules.terrains[terrain].record(special).yield.shields : 0);
    });
    std::ranges::fill(world.landValues, 0);
    for (Region& region : world.regions) {
        region.spots = 0;
    }
    forEachTile(TileRect::at({}, world.size).grown(-2), [&](Tile tile) {
        if (const Terrain terrain = world.at(tile); terrain == Terrain::Plains || hasShieldPattern(terrain)) {
            const std::size_t index = world.size.indexOf(tile);
            world.landValues[index] = static_cast<std::uint8_t>(landValueOf(spotScore(world, tile)));
            ++world.regions[world.regionOf[index]].spots;
        }
    });
}

int spotScore(const World& world, Tile centre) {
    int score = hasShieldPattern(world.at(centre)) && !isShieldPlace(centre) ? -16 : 0;
    for (std::size_t i = 0; i < cityRadius.size(); ++i) {
        if (const Tile tile = world.wrapped(centre + cityRadius[i]); world.size.contains(tile)) {
            // The game counts the first tile of its list twice over, and nine tiles as near rather than
            // eight.
            score += world.weights[world.size.indexOf(tile)] * (i == 0 ? 4 : i <= 8 ? 2 : 1);
        }
    }
    return score;
}

std::vector<Tile> bestSpots(const World& world, std::size_t count) {
    std::vector<std::pair<int, Tile>> ranked;
    forEachTile(world.size, [&](Tile tile) {
        if (world.landValues[world.size.indexOf(tile)] > 0) {
            ranked.emplace_back(-spotScore(world, tile), tile);
        }
    });
    std::ranges::sort(ranked);
    std::vector<Tile> best;
    for (const auto& entry : ranked) {
        const auto crowds = [&](Tile other) {
            return distanceBetween(entry.second, other, world.size) < bestSpotSpacing;
        };
        if (best.size() < count && std::ranges::none_of(best, crowds)) {
            best.push_back(entry.second);
        }
    }
    return best;
}

void placeStarts(const Settings& settings, World& world) {
    Dice random(settings, world, "starts");
    for (int player = 0; player < settings.players; ++player) {
        for (int attempt = 1; attempt <= settings.startAttempts; ++attempt) {
            const Tile tile{world.scaledX(8) + random.below(world.scaledX(64)),
                            world.scaledY(8) + random.below(world.scaledY(34))};
            if (suitsStart(settings, world, tile, attempt)) {
                world.starts.push_back(tile);
                break;
            }
        }
    }
}

} // namespace lw::classic
