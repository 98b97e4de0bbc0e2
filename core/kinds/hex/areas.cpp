#include "core/kinds/hex/world.h"

namespace lw::hexworld {
namespace {

/// Leaves each tile's run in `areaOf`, and gives their number. One more run marks the end.
int findRuns(World& world) {
    const int width = world.mesh.grid().size.width;
    world.runs.resize(world.plots.size() + 1);
    int count = 0;
    for (int row = 0; row < world.mesh.area(); row += width) {
        bool wasWater = !world.plots[row].isWater();
        for (int tile = row; tile < row + width; ++tile) {
            const bool water = world.plots[tile].isWater();
            world.runs[count].first = tile;
            count += static_cast<int>(water != wasWater);
            world.areaOf[tile] = count - 1;
            wasWater = water;
        }
    }
    world.runs[count].first = world.mesh.area();
    return count;
}

/// Joins each run to those before it, so that every area's root is its first run.
void joinRuns(World& world, int count) {
    std::vector<TileRun>& runs = world.runs;
    const auto rootOf = [&runs](int run) {
        while (runs[run].parent != run) {
            run = runs[run].parent = runs[runs[run].parent].parent;
        }
        return run;
    };
    const auto isWater = [&](int run) { return world.plots[runs[run].first].isWater(); };
    const auto join = [&](int one, int other) {
        const auto [first, second] = std::minmax({rootOf(one), rootOf(other)});
        runs[second].parent = first;
    };
    for (int run = 0; run < count; ++run) {
        runs[run].parent = run;
    }
    const HexGrid& grid = world.mesh.grid();
    const int width = grid.size.width;
    for (int y = 0, row = 0; y < grid.size.height; ++y, row += width) {
        const int north = (grid.isShifted(y) ? 1 : 0) - width;
        for (int run = world.areaOf[row]; y > 0 && runs[run].first < row + width; ++run) {
            const int west = world.areaOf[std::max(runs[run].first + north - 1, row - width)];
            const int east = world.areaOf[std::min(runs[run + 1].first + north - 1, row - 1)];
            // Along a row, land and water take turns.
            for (int above = west + static_cast<int>(isWater(west) != isWater(run)); above <= east;
                 above += 2) {
                join(run, above);
            }
        }
        for (const auto& [tile, side] : {std::pair{row, HexSide::West},
                                         {row, HexSide::NorthWest},
                                         {row + width - 1, HexSide::NorthEast}}) {
            const int other = world.mesh.beside(tile, side);
            if (other != HexMesh::none && world.plots[other].isWater() == world.plots[tile].isWater()) {
                join(world.areaOf[tile], world.areaOf[other]);
            }
        }
    }
}

} // namespace

void findAreas(World& world) {
    const int count = findRuns(world);
    joinRuns(world, count);
    world.areas.clear();
    for (int index = 0; index < count; ++index) {
        TileRun& run = world.runs[index];
        if (run.parent == index) {
            run.area = static_cast<int>(world.areas.size());
            world.areas.push_back({world.plots[run.first].isWater()});
        }
        run.area = world.runs[run.parent].area;
        world.areas[run.area].tiles += world.runs[index + 1].first - run.first;
    }
    for (int& area : world.areaOf) {
        area = world.runs[area].area;
    }
    const auto biggest = [&world](bool water) {
        return std::ranges::max_element(
            world.areas, {}, [water](const Area& area) { return area.water == water ? area.tiles : 0; });
    };
    const bool oceanic = biggest(true)->water && 4 * biggest(true)->tiles > world.mesh.area();
    world.mainland = oceanic ? static_cast<int>(biggest(false) - world.areas.begin()) : Region::anyArea;
}

} // namespace lw::hexworld
