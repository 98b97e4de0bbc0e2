#include "core/hexworld/stages.h"

#include <cmath>
#include <limits>

namespace lw::hexworld {
namespace {

/// Exact, since square roots of doubles are correctly rounded everywhere.
int wholeRoot(std::int64_t square) {
    return static_cast<int>(std::sqrt(static_cast<double>(square)));
}

/// The lowest value that at most `count` of the chosen tiles reach. Values are taken as within ±4096.
template <class Chosen>
int levelOfTop(const std::vector<int>& values, int count, Chosen chosen) {
    constexpr int limit = 4096;
    std::array<int, 2 * limit> tally{};
    for (int tile = 0; tile < std::ssize(values); ++tile) {
        if (chosen(tile)) {
            ++tally[std::clamp(values[tile], -limit, limit - 1) + limit];
        }
    }
    int level = 2 * limit;
    while (level > 0 && tally[level - 1] <= count) {
        count -= tally[--level];
    }
    return level - limit;
}

/// The middles of the plates, spread round the world and, when they are many, north and south by turns.
struct Plates {
    std::array<Tile, static_cast<std::size_t>(continentRange.max)> centres;
    int count;
    int around;

    Plates(const World& world, RandomStream stream)
        : count(world.rules.generator.extent.continents), around(world.mesh.grid().size.width * hexPitch) {
        const int tall = world.mesh.grid().size.height * hexRowPitch;
        const int swing = count <= 2 ? tall / 10 : tall / 5;
        int side = stream.below(2) * 2 - 1;
        for (int plate = 0; plate < count; ++plate) {
            const int x = (around * plate + around * (35 + stream.below(30)) / 100) / count;
            centres[plate] = {x, tall / 2 + side * (swing / 2 + stream.below(swing))};
            side = -side;
        }
    }

    /// How far a point is from the rift between its plate and the next, which may be itself round the world.
    int depthAt(Tile point) const {
        std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
        std::int64_t second = nearest;
        for (int plate = 0; plate < count; ++plate) {
            const std::int64_t across = std::abs(point.x - centres[plate].x);
            const std::int64_t down = point.y - centres[plate].y;
            for (const std::int64_t way : {across, around - across}) {
                const std::int64_t square = way * way + down * down;
                second = std::min(second, std::max(nearest, square));
                nearest = std::min(nearest, square);
            }
        }
        return (wholeRoot(second) - wholeRoot(nearest)) / 2;
    }
};

void shapeContinents(World& world) {
    const HexGrid& grid = world.mesh.grid();
    const int span = wholeRoot(grid.size.area());
    auto& [eastward, southward, islands] = world.fields;
    world.noise.fill(eastward, {span / 3, 2}, {world.seed, "hex drift east"});
    world.noise.fill(southward, {span / 3, 2}, {world.seed, "hex drift south"});
    world.noise.fill(islands, {5, 2}, {world.seed, "hex islands"});
    world.noise.fill(world.height, {span / 4, 5, 62}, {world.seed, "hex coasts"});
    const Plates plates(world, {world.seed, "hex plates"});
    const int shelf = span * hexPitch / 7;
    forEachTile(grid.size, [&](Tile place) {
        const int tile = world.mesh.indexOf(place);
        const Tile drift{eastward[tile] * span / 14, southward[tile] * span / 14};
        const int fromPole = std::min(place.y, grid.size.height - 1 - place.y) * hexRowPitch;
        const int depth =
            std::min(plates.depthAt(hexCentre(grid, place) + drift), fromPole * 5 / 4 - hexPitch);
        const int inward = std::clamp(depth * 1000 / shelf, -300, 1000);
        const int dome = inward * (2000 - inward) / 1000;
        // Islands rise where the plates leave open sea, but not at the poles.
        const int island =
            std::max(islands[tile] - 210, 0) * (1000 - dome) / 330 * std::min(fromPole, 1200) / 1200;
        world.height[tile] = fromPole < hexPitch
                                 ? -4000
                                 : dome * 11 / 10 + world.height[tile] * (700 + dome / 2) / 1000 + island;
    });
    const int land = grid.size.area() * (1000 - world.rules.generator.seaLevel) / 1000;
    const int shore = std::max(levelOfTop(world.height, land, [](int /*tile*/) { return true; }), -3999);
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        world.height[tile] -= shore;
        world.plots[tile].terrain = world.height[tile] >= 0 ? Terrain::Grass : Terrain::Ocean;
    }
}

/// Also marks the lakes, and the coast: all sea beside land, and shelves beyond.
void measureShores(World& world) {
    std::vector<int>& shelves = world.fields[0];
    world.noise.fill(shelves, {6, 2}, {world.seed, "hex shelves"});
    std::ranges::fill(world.stepsFromWater, 0);
    world.queue.clear();
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (world.plots[tile].isWater()) {
            continue;
        }
        world.mesh.forEachBeside(tile, [&](int other) {
            if (world.plots[other].isWater()) {
                const bool lake = world.areas[world.areaOf[other]].tiles <= world.rules.generator.largestLake;
                world.plots[other].terrain = lake ? Terrain::Lake : Terrain::Coast;
                world.stepsFromWater[tile] = 1;
            }
        });
        if (world.stepsFromWater[tile] == 1) {
            world.queue.push_back(tile);
        }
    }
    for (std::size_t next = 0; next < world.queue.size(); ++next) {
        const int tile = world.queue[next];
        world.mesh.forEachBeside(tile, [&](int other) {
            if (!world.plots[other].isWater() && world.stepsFromWater[other] == 0) {
                world.stepsFromWater[other] = world.stepsFromWater[tile] + 1;
                world.queue.push_back(other);
            }
        });
    }
    world.picks.clear();
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (world.plots[tile].terrain != Terrain::Ocean) {
            continue;
        }
        if (world.areas[world.areaOf[tile]].tiles <= world.rules.generator.largestLake) {
            world.plots[tile].terrain = Terrain::Lake;
        } else if (shelves[tile] > 20 && std::ranges::any_of(world.mesh.around(tile), [&](int other) {
                       return other != HexMesh::none && world.plots[other].terrain == Terrain::Coast;
                   })) {
            world.picks.push_back(tile);
        }
    }
    for (const int tile : world.picks) {
        world.plots[tile].terrain = Terrain::Coast;
    }
}

/// Ranges follow the lines where one noise crosses zero, and another breaks them with passes.
void foldRanges(World& world) {
    auto& [relief, uplift, rough] = world.fields;
    world.noise.fill(relief, {17, 2, 35}, {world.seed, "hex ranges"});
    world.noise.fill(uplift, {13, 2}, {world.seed, "hex uplift"});
    world.noise.fill(rough, {4, 2, 80}, {world.seed, "hex hills"});
    int land = 0;
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        const int inland = std::min(world.stepsFromWater[tile], 3);
        relief[tile] =
            std::max(700 - 5 * std::abs(relief[tile]), -300) + uplift[tile] + rough[tile] / 4 + 90 * inland;
        rough[tile] += relief[tile] / 2;
        land += inland > 0 ? 1 : 0;
    }
    const int youth = 7000 - world.rules.generator.age;
    const auto isLand = [&world](int tile) { return !world.plots[tile].isWater(); };
    const int peaks = levelOfTop(relief, land * youth / 45000, isLand);
    const auto isLow = [&, &fold = relief](int tile) { return isLand(tile) && fold[tile] < peaks; };
    const int hills = levelOfTop(rough, land * (youth + 1500) / 26000, isLow);
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (isLand(tile)) {
            const Elevation elevation = relief[tile] >= peaks  ? Elevation::Mountain
                                        : rough[tile] >= hills ? Elevation::Hill
                                                               : Elevation::Flat;
            world.plots[tile].elevation = elevation;
            world.height[tile] =
                std::clamp(60 * std::min(world.stepsFromWater[tile], 20) + world.height[tile] / 8 +
                               (rough[tile] + 800) / 7 + 130 * static_cast<int>(elevation),
                           1, 2000);
        }
    }
}

} // namespace

void raiseLand(World& world) {
    shapeContinents(world);
    findAreas(world);
    measureShores(world);
    foldRanges(world);
}

} // namespace lw::hexworld
