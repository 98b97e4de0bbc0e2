#include "core/kinds/hex/scripted/ranking.h"
#include "core/kinds/hex/stages.h"

#include <ranges>
#include <utility>

// Rivers run from corner to corner. Corner 2t is the northern one of tile t, and 2t + 1 its southern.
namespace lw::hexworld {
namespace {

constexpr int unflooded = -1;
/// Of the average tile, shared between its two corners.
constexpr int averageRain = 200;

struct CornerSides {
    HexSide west;
    HexSide east;
};

CornerSides sidesAt(int corner) {
    static constexpr std::array<CornerSides, 2> sides{
        {{HexSide::NorthWest, HexSide::NorthEast}, {HexSide::SouthWest, HexSide::SouthEast}}};
    return sides[corner & 1];
}

std::array<int, 3> tilesAt(const HexMesh& mesh, int corner) {
    const auto [west, east] = sidesAt(corner);
    return {corner / 2, mesh.beside(corner / 2, west), mesh.beside(corner / 2, east)};
}

/// The corner must touch land, which keeps it off the polar rows' outer edges. Beyond a pole, it gives
/// itself.
std::array<int, 3> cornersBeside(const HexMesh& mesh, int corner) {
    const auto [own, west, east] = tilesAt(mesh, corner);
    const int far = mesh.beside(west, sidesAt(corner).east);
    const int end = 1 - (corner & 1);
    return {2 * west + end, 2 * east + end, far != HexMesh::none ? 2 * far + end : corner};
}

RiverEdge edgeBetween(const HexMesh& mesh, int from, int to, int flow) {
    const bool fromSouthern = from % 2 == 1;
    const int upper = (fromSouthern ? from : to) / 2;
    const int lower = (fromSouthern ? to : from) / 2;
    const int southWest = mesh.beside(upper, HexSide::SouthWest);
    if (lower == mesh.beside(upper, HexSide::SouthEast)) {
        return {mesh.tileOf(upper), HexSide::SouthEast, !fromSouthern, flow};
    }
    return lower == southWest ? RiverEdge{mesh.tileOf(upper), HexSide::SouthWest, fromSouthern, flow}
                              : RiverEdge{mesh.tileOf(southWest), HexSide::East, fromSouthern, flow};
}

/// Floods the land from its shores upwards, so that hollows fill and every corner drains to water. Leaves
/// the corners in `world.queue`, lowest first.
void findDrainage(World& world) {
    std::vector<Corner>& corners = world.corners;
    corners.assign(2 * world.mesh.area(), Corner());
    std::vector<int>& waiting = world.picks;
    constexpr std::size_t usualLevels = 1024;
    waiting.assign(usualLevels, -1);
    const auto wait = [&](int corner) {
        const auto level = static_cast<std::size_t>(corners[corner].level);
        if (level >= waiting.size()) {
            waiting.resize(level + 1, -1);
        }
        corners[corner].nextWaiting = std::exchange(waiting[level], corner);
    };
    std::vector<int>& rainOn = world.fields[0];
    std::vector<int>& isLand = world.fields[1];
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        isLand[tile] = static_cast<int>(!world.plots[tile].isWater());
        rainOn[tile] = std::max(averageRain + world.moisture[tile] / 3, 40) +
                       70 * static_cast<int>(world.plots[tile].elevation);
    }
    // Without a branch on the land, which would be taken at random.
    world.queue.resize(corners.size());
    std::size_t shores = 0;
    for (int corner = 0; corner < std::ssize(corners); ++corner) {
        if (const auto [own, west, east] = tilesAt(world.mesh, corner); west != HexMesh::none) {
            const int land = isLand[own] + isLand[west] + isLand[east];
            corners[corner].level = land / 3 * unflooded;
            world.queue[shores] = corner;
            shores += static_cast<std::size_t>(land == 2);
        }
    }
    std::ranges::for_each(std::span(world.queue).first(shores), wait);
    RandomStream stream(world.seed, "hex meanders");
    world.queue.clear();
    // NOLINTNEXTLINE(modernize-loop-convert): `waiting` grows as the flood rises.
    for (std::size_t level = 0; level < waiting.size(); ++level) {
        for (int corner = waiting[level]; corner != -1; corner = corners[corner].nextWaiting) {
            world.queue.push_back(corner);
            std::array<int, 3> dry{};
            std::size_t count = 0;
            for (const int other : cornersBeside(world.mesh, corner)) {
                dry[count] = other;
                count += static_cast<std::size_t>(corners[other].level == unflooded);
            }
            for (const int other : std::span(dry).first(count)) {
                const auto [own, west, east] = tilesAt(world.mesh, other);
                const int ground =
                    stream.below(90) + world.height[own] + world.height[west] + world.height[east];
                const int rain = rainOn[own] + rainOn[west] + rainOn[east];
                corners[other] = {.level = std::max(ground / 3, corners[corner].level + 1),
                                  .drainsTo = corner,
                                  .rain = rain / 6};
                wait(other);
            }
        }
    }
}

void gatherRain(World& world) {
    std::vector<Corner>& corners = world.corners;
    for (const int next : std::views::reverse(world.queue)) {
        if (const Corner& corner = corners[next]; corner.drainsTo != -1) {
            Corner& below = corners[corner.drainsTo];
            below.rain += corner.rain;
            if (below.mainSource == -1 || corner.rain > corners[below.mainSource].rain) {
                below.mainSource = next;
            }
        }
    }
}

void markRiversByCatchment(World& world) {
    std::vector<Corner>& corners = world.corners;
    // Larger worlds have larger basins, and would be laced with rivers if they asked no more of one.
    // A river is followed up its main branch, so that it rises in the heights and is never a stub.
    const int catchment =
        world.rules.generator.riverCatchment * averageRain * wholeRoot(world.mesh.area()) / 64;
    for (const int index : world.queue) {
        if (Corner& corner = corners[index]; corner.drainsTo != -1) {
            const Corner& below = corners[corner.drainsTo];
            const bool continues =
                below.riverFlow > 0 && below.mainSource == index && corner.rain > averageRain;
            corner.riverFlow = continues || corner.rain >= catchment ? 1 : 0;
        }
    }
}

/// The wettest streams become rivers, until the game's share of the land lies beside one.
void markRiversByShare(World& world) {
    const Settings& settings = world.rules.generator;
    std::vector<Corner>& corners = world.corners;
    const auto land = std::ranges::count_if(world.plots, [](const Plot& plot) { return !plot.isWater(); });
    // 14.2% at the usual catchment of 9.
    auto banksLeft = land * (142 + 45 * settings.rainfall / 1000) * 18 / (9 + settings.riverCatchment) / 1000;
    world.ranks.clear();
    for (const int index : world.queue) {
        if (const Corner& corner = corners[index]; corner.drainsTo != -1) {
            // A tributary counts for less, so that the rivers spread over the land.
            if (const Corner& below = corners[corner.drainsTo];
                below.drainsTo == -1 || below.mainSource != index) {
                world.ranks.push_back(
                    rankOf(below.drainsTo == -1 ? corner.rain : corner.rain * 2 / 3, index));
            }
        }
    }
    std::ranges::make_heap(world.ranks);
    for (; banksLeft > 1 && !world.ranks.empty(); world.ranks.pop_back()) {
        std::ranges::pop_heap(world.ranks);
        int index = tileOfRank(world.ranks.back());
        if (const Corner& below = corners[corners[index].drainsTo];
            below.drainsTo != -1 && below.riverFlow == 0) {
            continue;
        }
        for (int length = 0;
             index != -1 && (length < 3 || (banksLeft > 0 && corners[index].rain > averageRain)); ++length) {
            const RiverEdge edge = edgeBetween(world.mesh, index, corners[index].drainsTo, 1);
            const int tile = world.mesh.indexOf(edge.tile);
            for (const int bank : {tile, world.mesh.beside(tile, edge.side)}) {
                banksLeft -= std::exchange(world.plots[bank].river, true) ? 0 : 1;
            }
            corners[index].riverFlow = 1;
            index = corners[index].mainSource;
        }
    }
}

void traceRivers(World& world) {
    std::vector<Corner>& corners = world.corners;
    for (const int next : std::views::reverse(world.queue)) {
        if (const Corner& corner = corners[next]; corner.drainsTo != -1 && corner.riverFlow > 0) {
            corners[corner.drainsTo].riverFlow += corner.riverFlow;
            const RiverEdge edge = edgeBetween(world.mesh, next, corner.drainsTo, corner.riverFlow);
            const int tile = world.mesh.indexOf(edge.tile);
            world.plots[tile].river = world.plots[world.mesh.beside(tile, edge.side)].river = true;
            world.rivers.push_back(edge);
        }
    }
}

void sinkLakes(World& world) {
    RandomStream stream(world.seed, "hex lakes");
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        Plot& plot = world.plots[tile];
        if (stream.below(world.rules.generator.tilesPerLake) == 0 && world.stepsFromWater[tile] > 1 &&
            !plot.river) {
            plot = {.terrain = Terrain::Lake};
            world.stepsFromWater[tile] = 0;
            world.mesh.forEachBeside(tile, [&](int other) { world.stepsFromWater[other] = 1; });
        }
    }
}

} // namespace

void runRivers(World& world) {
    findDrainage(world);
    gatherRain(world);
    (world.rules.generator.isScripted() ? markRiversByShare : markRiversByCatchment)(world);
    traceRivers(world);
    sinkLakes(world);
}

} // namespace lw::hexworld
