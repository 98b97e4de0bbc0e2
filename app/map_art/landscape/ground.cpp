#include "app/map_art/landscape/ground.h"

#include "app/map_art/landscape/color_blend.h"
#include "app/map_art/tile_geometry.h"
#include "core/base/random.h"

#include <algorithm>

namespace lw::app {
namespace {

constexpr int furthestShore = 4;

/// From a cell to those that touch it, in an even and in an odd row.
std::array<std::vector<int>, 2> neighbourOffsets(GridShape shape, int width) {
    if (shape == GridShape::Square) {
        const std::vector<int> all{-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1};
        return {all, all};
    }
    std::array<std::vector<int>, 2> offsets;
    for (const int row : {0, 1}) {
        for (const HexSide side : hexSides) {
            const Tile step = HexGrid{.shape = shape}.step({0, row}, side) - Tile{0, row};
            offsets[row].push_back(step.y * width + step.x);
        }
    }
    return offsets;
}

/// Calls `visit(index, offsets)` for each cell but the outermost.
template <class Visit>
void forEachInnerCell(GridSize size, GridShape shape, Visit visit) {
    const auto offsets = neighbourOffsets(shape, size.width);
    forEachTile(TileRect::at({}, size).grown(-1),
                [&](Tile cell) { visit(cell.y * size.width + cell.x, offsets[cell.y % 2]); });
}

int elevationOf(const LandTile& tile) {
    return static_cast<int>(tile.relief);
}

} // namespace

Ground::Ground(const LandGrid& grid)
    : cells_{.size = TileRect::at({}, grid.size).grown(GroundCells::margin).size(),
             .shifts = {static_cast<float>(grid.shiftOf(0)), static_cast<float>(grid.shiftOf(1))},
             .noise = grid.isSwatch() ? nullptr : &GroundNoise::shared(),
             .noiseStretch =
                 static_cast<float>(std::max(qRound(1.0 * grid.size.width / GroundNoise::period), 1) *
                                    GroundNoise::period) /
                 static_cast<float>(grid.size.width)},
      reaches_(cells_.size.area(), furthestShore) {
    LandGrid padded{cells_.size, grid.shape};
    padded.tiles.reserve(reaches_.size());
    forEachTile(TileRect::at({}, grid.size).grown(GroundCells::margin), [&](Tile position) {
        padded.tiles.push_back(grid.tiles[grid.size.indexOf(shownAt(grid.size, grid.wraps, position))]);
    });
    measureShores(padded);
    colorCells(padded);
    if (grid.wraps) {
        joinEnds(grid.size.width);
    }
}

void Ground::measureShores(const LandGrid& grid) {
    cells_.heights.resize(reaches_.size());
    std::ranges::transform(grid.tiles, cells_.heights.begin(),
                           [](const LandTile& tile) { return tile.water ? -2.F : 2.F; });
    forEachInnerCell(grid.size, grid.shape, [&](int index, const std::vector<int>& around) {
        const bool water = grid.tiles[index].water;
        int alike = 0;
        for (const int offset : around) {
            alike += static_cast<int>(grid.tiles[index + offset].water == water);
        }
        if (alike < std::ssize(around)) {
            // Headlands lie lower and bays are shallower, which straightens a coast that runs in steps. Land
            // is a little the stronger, so that tiles that meet at a corner are joined.
            const float height =
                0.42F + 0.34F * static_cast<float>(alike) / static_cast<float>(around.size());
            cells_.heights[index] = water ? 0.1F - height : height + 0.04F;
            reaches_[index] = 1;
        }
    });
    std::uint8_t* reaches = reaches_.data();
    for (std::uint8_t reach = 2; reach < furthestShore; ++reach) {
        forEachInnerCell(grid.size, grid.shape, [=](int index, const std::vector<int>& around) {
            if (reaches[index] == reach - 1) {
                for (const int offset : around) {
                    reaches[index + offset] = std::min(reaches[index + offset], reach);
                }
            }
        });
    }
    for (std::size_t index = 0; index < reaches_.size(); ++index) {
        cells_.heights[index] *= reaches_[index] == 2 ? 0.7F : 1;
    }
}

void Ground::colorCells(const LandGrid& grid) {
    const auto landOf = [](const LandTile& tile) {
        return tile.cold ? tile.color & 0xFFFFFFU : opaque(tile.color);
    };
    cells_.land.resize(reaches_.size());
    cells_.water.resize(reaches_.size());
    cells_.grain.assign(reaches_.size(), qRgba(0, 0, 128, 0));
    for (std::size_t index = 0; index < reaches_.size(); ++index) {
        cells_.land[index] = landOf(grid.tiles[index]);
        // The open sea darkens as it deepens.
        cells_.water[index] =
            blend(grid.tiles[index].color, 0xFF0C2850U, 17 * std::max(reaches_[index] - 2, 0));
    }
    forEachInnerCell(grid.size, grid.shape, [&](int index, const std::vector<int>& around) {
        const LandTile& tile = grid.tiles[index];
        if (reaches_[index] == 1) {
            const LandTile& other = grid.tiles[index + *std::ranges::find_if(around, [&](int offset) {
                                                   return grid.tiles[index + offset].water != tile.water;
                                               })];
            (tile.water ? cells_.land : cells_.water)[index] = tile.water ? landOf(other) : other.color;
        }
        int facing = 0;
        if (!tile.water) {
            for (const int offset : around) {
                facing += (offset > 0 ? 1 : -1) * elevationOf(grid.tiles[index + offset]);
            }
        }
        const auto luck = static_cast<int>(scramble(cells_.land[index]) & 0xFFU);
        cells_.grain[index] =
            qRgba(tile.water ? 0 : 120 * elevationOf(tile), luck % 16, 128 + 15 * facing, luck / 16);
    });
}

/// The margin's own cells can't see far enough to match the other side of the world.
void Ground::joinEnds(int width) {
    constexpr int margin = GroundCells::margin;
    for (int y = -margin; y < cells_.size.height - margin; ++y) {
        for (int x = 1; x <= margin; ++x) {
            for (const int column : {-x, width - 1 + x}) {
                const std::size_t to = indexOf({column, y});
                const std::size_t from = indexOf({shownAt({width, 1}, true, {column, 0}).x, y});
                cells_.heights[to] = cells_.heights[from];
                cells_.land[to] = cells_.land[from];
                cells_.water[to] = cells_.water[from];
                cells_.grain[to] = cells_.grain[from];
            }
        }
    }
}

} // namespace lw::app
