#include "core/kinds/hex/scripted/stages.h"

#include <bit>

namespace lw::hexworld {
namespace {

constexpr int longestStraightCoast = 5;

bool isWaterAt(const World& world, int tile, HexSide side) {
    return world.plots[world.mesh.beside(tile, side)].isWater();
}

/// Land with water all along its right, for one who walks towards `way`.
bool isStraightCoast(const World& world, int tile, HexSide way) {
    return !world.plots[tile].isWater() && isWaterAt(world, tile, turned(way, 1)) &&
           isWaterAt(world, tile, turned(way, 2));
}

void breakCoastFrom(World& world, int tile, HexSide way) {
    std::vector<int>& line = world.picks;
    line.clear();
    for (; isStraightCoast(world, tile, way); tile = world.mesh.beside(tile, way)) {
        line.push_back(tile);
    }
    for (int first = 0, next = 2;
         std::ssize(line) - first > longestStraightCoast && next + 1 < std::ssize(line); ++next) {
        // With land behind it, a cove cuts nothing in two.
        if (!isWaterAt(world, line[next], turned(way, -1)) &&
            !isWaterAt(world, line[next], turned(way, -2))) {
            world.plots[line[next]].terrain = Terrain::Ocean;
            first = next + 1;
            next += 3;
        }
    }
}

} // namespace

void cutCoves(World& world) {
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        if (world.plots[tile].isWater()) {
            continue;
        }
        // A bit for each side with water, twice round. Most tiles are done with after this.
        unsigned water = 0;
        for (const HexSide side : hexSides) {
            water |= (isWaterAt(world, tile, side) ? 0x41U : 0U) << static_cast<unsigned>(side);
        }
        for (unsigned ways = ~water & water >> 1U & water >> 2U & 0x3FU; ways != 0; ways &= ways - 1) {
            const auto way = static_cast<HexSide>(std::countr_zero(ways));
            if (!isStraightCoast(world, world.mesh.beside(tile, opposite(way)), way)) {
                breakCoastFrom(world, tile, way);
            }
        }
    }
}

} // namespace lw::hexworld
