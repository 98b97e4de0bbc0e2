#include "core/grid/hex_corners.h"

namespace lw {
namespace {

/// From a hex's centre, in the order of HexSide.
constexpr std::array<HexCorner, 6> cornerOffsets{{{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}}};

/// Whether the corner is the northern tip of a hex, rather than a southern one.
bool isNorthernTip(HexCorner corner) {
    return (corner.y % 3 + 3) % 3 == 1;
}

Tile positionWithCorner(const HexGrid& grid, HexCorner corner, HexSide side) {
    const HexCorner offset = cornerOffsets[static_cast<std::size_t>(side)];
    const int row = (corner.y - offset.y) / 3;
    return {(corner.x - offset.x - grid.halfColumn({0, row})) / 2, row};
}

HexCorner cornerTowards(HexCorner from, HexCorner to) {
    const int south = isNorthernTip(from) ? 1 : -1;
    const std::array<HexCorner, 3> beside{
        {{from.x, from.y - 2 * south}, {from.x - 1, from.y + south}, {from.x + 1, from.y + south}}};
    return std::ranges::min(beside, {}, [to](HexCorner each) {
        const std::int64_t across = each.x - to.x;
        const std::int64_t down = each.y - to.y;
        return 3 * across * across + down * down;
    });
}

HexEdge edgeJoining(const HexGrid& grid, HexCorner from, HexCorner to) {
    const HexCorner step{to.x - from.x, to.y - from.y};
    const HexSide side = step.x == 0        ? HexSide::East
                         : step.x != step.y ? HexSide::SouthEast
                                            : HexSide::SouthWest;
    const bool clockwise = side == HexSide::East ? step.y > 0 : step.x < 0;
    return {positionWithCorner(grid, clockwise ? from : to, side), side, clockwise};
}

} // namespace

HexCorner cornerOf(const HexGrid& grid, Tile position, HexSide side) {
    const HexCorner offset = cornerOffsets[static_cast<std::size_t>(side)];
    return {grid.halfColumn(position) + offset.x, 3 * position.y + offset.y};
}

std::pair<HexCorner, HexCorner> endsOf(const HexGrid& grid, const HexEdge& edge) {
    const auto corner = [&](bool isStart) {
        HexCorner found = cornerOf(grid, edge.position, turned(edge.side, isStart == edge.clockwise ? 0 : 1));
        const int round = 2 * grid.size.width;
        found.x = grid.wraps ? (found.x % round + round) % round : found.x;
        return found;
    };
    return {corner(true), corner(false)};
}

std::array<Tile, 3> positionsAround(const HexGrid& grid, HexCorner corner) {
    const HexSide first = isNorthernTip(corner) ? HexSide::SouthEast : HexSide::East;
    return {positionWithCorner(grid, corner, first), positionWithCorner(grid, corner, turned(first, 2)),
            positionWithCorner(grid, corner, turned(first, 4))};
}

std::vector<HexEdge> edgesThrough(const HexGrid& grid, const std::vector<HexCorner>& corners) {
    std::vector<HexCorner> walk(corners.begin(), corners.begin() + (corners.empty() ? 0 : 1));
    for (const HexCorner goal : corners) {
        while (walk.back() != goal) {
            const HexCorner next = cornerTowards(walk.back(), goal);
            walk.erase(std::ranges::find(walk, next), walk.end());
            walk.push_back(next);
        }
    }
    std::vector<HexEdge> edges;
    edges.reserve(walk.size());
    for (std::size_t step = 1; step < walk.size(); ++step) {
        edges.push_back(edgeJoining(grid, walk[step - 1], walk[step]));
    }
    return edges;
}

} // namespace lw
