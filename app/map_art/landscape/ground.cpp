#include "app/map_art/landscape/ground.h"

#include "app/map_art/tile_geometry.h"
#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace lw::app {
namespace {

/// Even, so that rows keep their shift.
constexpr int groundMargin = 4;
constexpr int furthestShore = 4;
/// In tiles, each way. Any further, and a tile's centre could end up on its neighbour's ground.
constexpr float furthestDrift = 0.25F;
constexpr WideColor sunlight = widened(0xFFFFF6C8U);
constexpr WideColor shadow = widened(0xFF1E3038U);

float eased(float share) {
    return share * share * (3 - 2 * share);
}

int wholeOf(float share) {
    return static_cast<int>(share * wholeShare);
}

std::array<float, 4> cornerShares(float alongNorth, float alongSouth, float down) {
    return {(1 - alongNorth) * (1 - down), alongNorth * (1 - down), (1 - alongSouth) * down,
            alongSouth * down};
}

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
    return tile.relief == Relief::Mountains ? 2 : tile.relief == Relief::Hills ? 1 : 0;
}

} // namespace

Ground::Ground(const LandGrid& grid)
    : size_{grid.size.width + 2 * groundMargin, grid.size.height + 2 * groundMargin}, cells_(size_.area()),
      shifts_{static_cast<float>(grid.shiftOf(0)), static_cast<float>(grid.shiftOf(1))},
      noise_(grid.isSwatch() ? nullptr : &GroundNoise::shared()),
      noiseStretch_(static_cast<float>(std::max(qRound(1.0 * grid.size.width / GroundNoise::period), 1) *
                                       GroundNoise::period) /
                    static_cast<float>(grid.size.width)) {
    LandGrid padded{size_, grid.shape};
    padded.tiles.reserve(cells_.size());
    forEachTile(TileRect::at({}, grid.size).grown(groundMargin), [&](Tile position) {
        padded.tiles.push_back(grid.tiles[grid.size.indexOf(shownAt(grid.size, grid.wraps, position))]);
    });
    measureShores(padded);
    colorCells(padded);
    // The margin's own cells can't see far enough to match the other side of the world.
    for (int y = 0; grid.wraps && y < size_.height; ++y) {
        for (int x = 1; x <= groundMargin; ++x) {
            for (const int column : {-x, grid.size.width - 1 + x}) {
                cells_[indexOf({column, y - groundMargin})] =
                    cells_[indexOf({shownAt(grid.size, true, {column, 0}).x, y - groundMargin})];
            }
        }
    }
    findOpenSea();
}

void Ground::findOpenSea() {
    forEachTile(TileRect::at({}, size_).grown(-2), [this](Tile at) {
        Cell& cell = cells_[size_.indexOf(at)];
        cell.openSea = cell.reach == furthestShore && cell.height < 0;
        // As far as the ground can drift, in rows that may be shifted.
        for (int y = -1; y <= 1 && cell.openSea; ++y) {
            cell.openSea =
                std::ranges::all_of(std::span(&cell + y * size_.width - 2, 5),
                                    [&cell](const Cell& other) { return other.water == cell.water; });
        }
    });
}

void Ground::measureShores(const LandGrid& grid) {
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        cells_[index] = {.height = grid.tiles[index].water ? -2.F : 2.F, .reach = furthestShore};
    }
    forEachInnerCell(size_, grid.shape, [&](int index, const std::vector<int>& around) {
        const bool water = grid.tiles[index].water;
        const auto alike = std::ranges::count_if(
            around, [&](int offset) { return grid.tiles[index + offset].water == water; });
        if (alike < std::ssize(around)) {
            // Headlands lie lower and bays are shallower, which straightens a coast that runs in steps. Land
            // is a little the stronger, so that tiles that meet at a corner are joined.
            const float height =
                0.42F + 0.34F * static_cast<float>(alike) / static_cast<float>(around.size());
            cells_[index] = {.height = water ? 0.1F - height : height + 0.04F, .reach = 1};
        }
    });
    for (std::uint8_t reach = 2; reach < furthestShore; ++reach) {
        forEachInnerCell(size_, grid.shape, [&](int index, const std::vector<int>& around) {
            Cell& cell = cells_[index];
            if (cell.reach > reach && std::ranges::any_of(around, [&](int offset) {
                    return cells_[index + offset].reach == reach - 1;
                })) {
                cell.reach = reach;
                cell.height *= reach == 2 ? 0.7F : 1;
            }
        });
    }
}

void Ground::colorCells(const LandGrid& grid) {
    const auto landOf = [](const LandTile& tile) {
        return widened(tile.cold ? tile.color & 0xFFFFFFU : tile.color | 0xFF000000U);
    };
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const LandTile& tile = grid.tiles[index];
        Cell& cell = cells_[index];
        cell.land = landOf(tile);
        // The open sea darkens as it deepens.
        cell.water = blend(widened(tile.color), widened(0xFF0C2850U),
                           grid.isSwatch() ? 0 : 17 * std::max(cell.reach - 2, 0));
        cell.relief = widened(qRgb(0, 0, 128));
    }
    forEachInnerCell(size_, grid.shape, [&](int index, const std::vector<int>& around) {
        const LandTile& tile = grid.tiles[index];
        Cell& cell = cells_[index];
        if (!tile.water) {
            int facing = 0;
            for (const int offset : around) {
                facing += (offset > 0 ? 1 : -1) * elevationOf(grid.tiles[index + offset]);
            }
            cell.relief = widened(qRgb(120 * elevationOf(tile), 0, 128 + 15 * facing));
        }
        if (cell.reach == 1) {
            const LandTile& other = grid.tiles[index + *std::ranges::find_if(around, [&](int offset) {
                                                   return grid.tiles[index + offset].water != tile.water;
                                               })];
            (tile.water ? cell.land : cell.water) = tile.water ? landOf(other) : widened(other.color);
        }
        const std::uint64_t luck = scramble(cell.land);
        cell.spread = {static_cast<float>(luck & 15U) / 18 - 0.42F,
                       static_cast<float>(luck >> 4U & 15U) / 18 - 0.42F};
    });
}

inline GroundNoise::Values Ground::noiseAt(float x, float y) const {
    return noise_ != nullptr ? noise_->at(std::max(x * noiseStretch_, -1.F * GroundNoise::period), y)
                             : GroundNoise::Values();
}

[[gnu::always_inline]] inline Ground::Between Ground::locate(float x, float y) const {
    Between at;
    at.noise = noiseAt(x, y);
    const auto within = [](float value, int count) {
        return std::min(std::max(value + (groundMargin - 0.5F), 1.F), static_cast<float>(count - 2));
    };
    const float across = within(x + furthestDrift * at.noise.east, size_.width);
    const float down = within(y + furthestDrift * at.noise.south, size_.height);
    const int row = static_cast<int>(down);
    const float north = across - shifts_[row & 1];
    const float south = across - shifts_[~row & 1];
    at.north = &cells_[row * size_.width + static_cast<int>(north)];
    at.south = &cells_[(row + 1) * size_.width + static_cast<int>(south)];
    at.alongNorth = north - static_cast<float>(static_cast<int>(north));
    at.alongSouth = south - static_cast<float>(static_cast<int>(south));
    at.down = down - static_cast<float>(row);
    const float above = at.north[0].height + (at.north[1].height - at.north[0].height) * eased(at.alongNorth);
    const float below = at.south[0].height + (at.south[1].height - at.south[0].height) * eased(at.alongSouth);
    at.height = above + (below - above) * eased(at.down) + 0.17F * at.noise.mottle;
    return at;
}

[[gnu::always_inline]] inline std::array<float, 4> Ground::sharesAt(const Between& at, WideColor Cell::*color,
                                                                    bool crisp) {
    const std::array cells{at.north, at.north + 1, at.south, at.south + 1};
    const std::array<float, 4> nearness = cornerShares(at.alongNorth, at.alongSouth, at.down);
    std::array<float, 4> shares{};
    float sum = 0;
    // Tiles of one colour pool their claims and the strongest takes nearly all, which rounds off the corners.
    for (std::size_t i = 0; i < 4; ++i) {
        float claim = 0;
        for (std::size_t other = 0; other < 4; ++other) {
            claim += cells[other]->*color == cells[i]->*color ? nearness[other] : 0;
        }
        claim *= 1 + cells[i]->spread[0] * at.noise.mottle + cells[i]->spread[1] * at.noise.crags;
        claim *= claim;
        shares[i] = nearness[i] * (crisp ? claim * claim : claim);
        sum += shares[i];
    }
    const float scale = 1 / sum;
    return {shares[0] * scale, shares[1] * scale, shares[2] * scale, shares[3] * scale};
}

[[gnu::always_inline]] inline WideColor Ground::colorAt(const Between& at, WideColor Cell::*color,
                                                        bool crisp) {
    const WideColor first = at.north[0].*color;
    const WideColor east = at.north[1].*color - first;
    const WideColor south = at.south[0].*color - first;
    const WideColor southEast = at.south[1].*color - first;
    if ((east | south | southEast) == 0) {
        return first;
    }
    const std::array<float, 4> shares = sharesAt(at, color, crisp);
    const WideColor sum = (first << 8U) + east * wholeOf(shares[1]) + south * wholeOf(shares[2]) +
                          southEast * wholeOf(shares[3]);
    return sum >> 8U & wideLanes;
}

std::size_t Ground::indexOf(Tile tile) const {
    return size_.indexOf(tile + Tile{groundMargin, groundMargin});
}

float Ground::heightAt(QPointF place) const {
    return locate(static_cast<float>(place.x()), static_cast<float>(place.y())).height;
}

QPointF Ground::driftAt(QPointF place) const {
    const GroundNoise::Values noise = noiseAt(static_cast<float>(place.x()), static_cast<float>(place.y()));
    return -furthestDrift * QPointF(noise.east, noise.south);
}

int Ground::stepsToShore(Tile tile) const {
    return cells_[indexOf(tile)].reach;
}

inline Ground::Sample Ground::sampleAt(const Between& at, bool crisp) {
    Sample sample{at.height};
    if (at.height < twoColoredHeight) {
        const float surf = std::min(std::max(1 + at.height / shore::surfDepth, 0.F), 1.F);
        sample.water = blend(colorAt(at, &Cell::water, crisp), widened(shore::surf),
                             wholeOf(shore::surfShare * surf * surf));
    }
    if (at.height > -twoColoredHeight) {
        const QRgb relief = narrowed(
            blend(blend(at.north[0].relief, at.north[1].relief, wholeOf(at.alongNorth)),
                  blend(at.south[0].relief, at.south[1].relief, wholeOf(at.alongSouth)), wholeOf(at.down)));
        const float light = 0.07F * at.noise.mottle + 0.0016F * static_cast<float>(qBlue(relief) - 128) +
                            (0.05F + 0.0008F * static_cast<float>(qRed(relief))) * at.noise.crags;
        sample.land =
            blend(colorAt(at, &Cell::land, crisp), light > 0 ? sunlight : shadow, wholeOf(std::abs(light)));
    }
    sample.land = at.height > -twoColoredHeight ? sample.land : sample.water;
    sample.water = at.height < twoColoredHeight ? sample.water : sample.land;
    return sample;
}

void Ground::sampleRow(QPointF first, double step, std::span<Sample> samples) const {
    const auto y = static_cast<float>(first.y());
    const int row = std::clamp(static_cast<int>(y + groundMargin), 0, size_.height - 1);
    const Cell* cells = &cells_[size_.indexOf({0, row})];
    // Between samples that are further apart, a crisp edge would show steps.
    const bool crisp = step < 0.2;
    // Finding places has no branches, so the processor overlaps a batch of it.
    std::array<Between, 32> places;
    std::array<Sample*, 32> waiting{};
    for (std::size_t next = 0; next < samples.size();) {
        std::size_t count = 0;
        for (; next < samples.size() && count < places.size(); ++next) {
            const auto x = static_cast<float>(first.x() + step * static_cast<int>(next));
            const Cell& cell =
                cells[std::clamp(static_cast<int>(x + groundMargin - shifts_[row & 1]), 0, size_.width - 1)];
            if (cell.openSea) {
                samples[next] = {cell.height, cell.water, cell.water};
            } else {
                places[count] = locate(x, y);
                waiting[count++] = &samples[next];
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            *waiting[i] = sampleAt(places[i], crisp);
        }
    }
}

Ground::Sample Ground::sampleAt(QPointF place) const {
    return sampleAt(locate(static_cast<float>(place.x()), static_cast<float>(place.y())), true);
}

Ground::Mixture Ground::mixtureAt(QPointF place) const {
    const Between at = locate(static_cast<float>(place.x()), static_cast<float>(place.y()));
    const auto corners = [&at](WideColor Cell::*color) {
        return std::array{narrowed(at.north[0].*color), narrowed(at.north[1].*color),
                          narrowed(at.south[0].*color), narrowed(at.south[1].*color)};
    };
    return {at.height, corners(&Cell::land), sharesAt(at, &Cell::land, true), corners(&Cell::water),
            cornerShares(at.alongNorth, at.alongSouth, at.down)};
}

} // namespace lw::app
