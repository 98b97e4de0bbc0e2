#pragma once

#include "core/map/map.h"
#include "core/placement/site_rule.h"

namespace lw::test {

inline constexpr std::array<Tile, 4> fourWays{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

/// A village's tiles, judged one at a time, sharing no code with the engine.
class PlainGround {
public:
    PlainGround(GridSize size, TileRect clearing, const std::vector<TileClass>& classes,
                std::vector<Layer::Cell> cells);
    explicit PlainGround(const Map& map);

    Layer::Cell at(Tile tile) const { return cells_[size_.indexOf(tile)]; }
    /// The steps from the clearing onto the tile, over walkable ones; nothing if there is no such walk.
    std::optional<int> stepsTo(Tile tile) const { return steps_[size_.indexOf(tile)]; }
    bool holds(const SiteRule& rule, TileRect footprint) const;
    /// The tiles of its terrain that join it without a diagonal step.
    std::vector<Tile> patchAt(Tile tile) const;

private:
    GridSize size_;
    std::vector<Layer::Cell> cells_;
    std::vector<std::optional<int>> steps_;
};

} // namespace lw::test
