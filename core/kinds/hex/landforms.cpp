#include "core/kinds/hex/mirror.h"
#include "core/kinds/hex/scripted/stages.h"
#include "core/kinds/hex/stages.h"

#include <limits>

namespace lw::hexworld {
namespace {

/// The lowest value that at most `count` of the chosen tiles reach. Values are taken as within ±4096.
template <class Chosen>
int levelOfTop(const std::vector<int>& values, int count, Chosen chosen) {
    constexpr int limit = 4096;
    std::array<int, 2 * limit> tally{};
    for (int tile = 0; tile < std::ssize(values); ++tile) {
        tally[std::clamp(values[tile], -limit, limit - 1) + limit] += static_cast<int>(chosen(tile));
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

/// Turns the world until its east and west edges cut the least land.
void turnSeamToSea(World& world, int shore) {
    const auto [width, height] = world.mesh.grid().size;
    std::vector<int>& land = world.picks;
    land.assign(width, 0);
    forEachTile(world.mesh.grid().size,
                [&](Tile tile) { land[tile.x] += world.height[world.mesh.indexOf(tile)] >= shore ? 1 : 0; });
    std::pair least{std::numeric_limits<int>::max(), 0};
    for (int x = 0; x < width; ++x) {
        const auto at = [&, columns = width](int offset) { return land[(x + offset + columns) % columns]; };
        least = std::min(least, {at(-3) + 2 * at(-2) + 4 * (at(-1) + at(0)) + 2 * at(1) + at(2), x});
    }
    for (int y = 0; y < height; ++y) {
        const auto row = world.height.begin() + y * width;
        std::rotate(row, row + least.second, row + width);
    }
}

void shapeContinents(World& world) {
    const HexGrid& grid = world.mesh.grid();
    const int span = wholeRoot(grid.size.area());
    std::vector<int>& eastward = world.fields[0];
    std::vector<int>& southward = world.fields[1];
    std::vector<int>& islands = world.fields[2];
    world.noise.fill(eastward, {span / 3, 2}, {world.seed, "hex drift east"});
    world.noise.fill(southward, {span / 3, 2}, {world.seed, "hex drift south"});
    world.noise.fill(islands, {5, 2}, {world.seed, "hex islands"});
    world.noise.fill(world.height, {std::max(span / 4, 12), 5, 62}, {world.seed, "hex coasts"});
    const Plates plates(world, {world.seed, "hex plates"});
    const int shelf = span * hexPitch / std::min(1 + 2 * plates.count, 7);
    const auto fromPoleAt = [rows = grid.size.height](int y) {
        return std::min(y, rows - 1 - y) * hexRowPitch;
    };
    // In passes, so that the roots and divisions of one tile needn't wait for each other.
    std::vector<int>& depths = eastward;
    forEachTile(grid.size, [&](Tile place) {
        const int tile = world.mesh.indexOf(place);
        const Tile drift{eastward[tile] * span / 14, southward[tile] * span / 14};
        depths[tile] =
            std::min(plates.depthAt(hexCentre(grid, place) + drift), fromPoleAt(place.y) * 5 / 4 - hexPitch);
    });
    for (int& depth : depths) {
        depth = depth * 1000 / shelf;
    }
    forEachTile(grid.size, [&](Tile place) {
        const int tile = world.mesh.indexOf(place);
        const int fromPole = fromPoleAt(place.y);
        const int inward = std::min(std::max(depths[tile], -300), 1000);
        const int dome = inward * (2000 - inward) / 1000;
        // Islands rise where the plates leave open sea, but not at the poles.
        const int island =
            std::max(islands[tile] - 240, 0) * (1000 - dome) / 330 * std::min(fromPole, 1200) / 1200;
        world.height[tile] = fromPole < hexPitch
                                 ? -4000
                                 : dome * 11 / 10 + world.height[tile] * (700 + dome / 2) / 1000 + island;
    });
    const int land = world.rules.generator.landTiles();
    const int shore = std::max(levelOfTop(world.height, land, [](int /*tile*/) { return true; }), -3999);
    turnSeamToSea(world, shore);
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
    const auto isLake = [&world](int tile) {
        return world.areas[world.areaOf[tile]].tiles <= world.rules.generator.largestLake;
    };
    // Counted without branches, which would be taken at random. Beyond a pole, a tile stands for its
    // neighbour.
    const auto countBeside = [&world](int tile, auto counts) {
        int count = 0;
        for (const int other : world.mesh.around(tile)) {
            count += static_cast<int>(counts(world.plots[other != HexMesh::none ? other : tile]));
        }
        return count;
    };
    world.listTiles(world.picks, [&world](int tile) { return !world.plots[tile].isWater(); });
    world.queue.clear();
    for (const int tile : world.picks) {
        if (countBeside(tile, [](const Plot& plot) { return plot.isWater(); }) > 0) {
            world.stepsFromWater[tile] = 1;
            world.queue.push_back(tile);
            world.mesh.forEachBeside(tile, [&](int other) {
                Terrain& terrain = world.plots[other].terrain;
                terrain = terrain == Terrain::Ocean ? Terrain::Coast : terrain;
            });
        }
    }
    for (std::size_t next = 0; next < world.queue.size(); ++next) {
        const int tile = world.queue[next];
        world.mesh.forEachBeside(tile, [&](int other) {
            if ((world.stepsFromWater[other] | static_cast<int>(world.plots[other].isWater())) == 0) {
                world.stepsFromWater[other] = world.stepsFromWater[tile] + 1;
                world.queue.push_back(other);
            }
        });
    }
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (isLake(tile) && world.plots[tile].isWater()) {
            world.plots[tile].terrain = Terrain::Lake;
        }
    }
    world.listTiles(world.picks, [&](int tile) {
        return world.plots[tile].terrain == Terrain::Ocean && shelves[tile] > 20;
    });
    std::erase_if(world.picks, [&](int tile) {
        return countBeside(tile, [](const Plot& plot) { return plot.terrain == Terrain::Coast; }) == 0;
    });
    for (const int tile : world.picks) {
        world.plots[tile].terrain = Terrain::Coast;
    }
}

/// Ranges follow the lines where one noise crosses zero, and another breaks them with passes.
void foldRanges(World& world) {
    std::vector<int>& folds = world.fields[0];
    std::vector<int>& relief = world.fields[1];
    std::vector<int>& rough = world.fields[2];
    world.noise.fill(folds, {19, 2, 30}, {world.seed, "hex ranges"});
    world.noise.fill(relief, {10, 1}, {world.seed, "hex uplift"});
    world.noise.fill(rough, {4, 2, 80}, {world.seed, "hex hills"});
    int land = 0;
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (world.plots[tile].isWater()) {
            continue;
        }
        // Dividing by the slope gives the distance to the line, so ranges are narrow however flat the noise.
        int slope = 12;
        world.mesh.forEachBeside(
            tile, [&](int other) { slope = std::max(slope, std::abs(folds[other] - folds[tile])); });
        const int ridge = std::max(700 - 520 * std::abs(folds[tile]) / slope, -400);
        relief[tile] = ridge + relief[tile] * 3 / 5 + rough[tile] * 2 / 5 +
                       130 * std::min(world.stepsFromWater[tile], 3);
        rough[tile] += relief[tile] / 2;
        ++land;
    }
    const int youth = 7000 - world.rules.generator.age;
    const auto isLand = [&world](int tile) { return !world.plots[tile].isWater(); };
    const int peaks = levelOfTop(relief, land * youth / 45000, isLand);
    const auto isLow = [&](int tile) { return isLand(tile) && relief[tile] < peaks; };
    const int hills = levelOfTop(rough, land * (youth + 1500) / 26000, isLow);
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (isLand(tile)) {
            const Elevation elevation = relief[tile] >= peaks  ? Elevation::Mountain
                                        : rough[tile] >= hills ? Elevation::Hill
                                                               : Elevation::Flat;
            world.plots[tile].elevation = elevation;
            world.height[tile] =
                std::clamp(25 * std::min(world.stepsFromWater[tile], 20) + world.height[tile] / 6 +
                               (rough[tile] + 800) / 5 + 130 * static_cast<int>(elevation),
                           1, 2000);
        }
    }
}

} // namespace

void raiseLand(World& world) {
    const bool scripted = world.rules.generator.isScripted();
    (scripted ? growLandmasses : shapeContinents)(world);
    findAreas(world);
    measureShores(world);
    (scripted ? apportionRelief : foldRanges)(world);
    if (world.westOnly) {
        clearEast(world);
    }
}

} // namespace lw::hexworld
