#pragma once

#include "core/map/map.h"

namespace lw::village {

/// How far goods go to a map's stockpile: straight there, or by the shortest walk if its layout says so.
class Hauls {
public:
    explicit Hauls(const Map& map);

    /// In tiles, from the footprint's edge. Nothing if they must be walked and can't be.
    std::optional<int> from(TileRect footprint) const;

private:
    GridSize size_;
    Tile target_;
    /// For each tile, the steps from the stockpile onto it. Empty unless hauls follow the walk.
    std::vector<std::optional<int>> steps_;
};

} // namespace lw::village
