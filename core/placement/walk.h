#pragma once

#include "core/grid/bit_plane.h"
#include "core/placement/site_rule.h"

namespace lw {

/// Overwrites `tiles` with those of the chosen classes. `classes` has the tiles of each class.
void gatherClasses(ClassSet chosen, std::span<const BitPlane> classes, BitPlane& tiles);

/// Where steps north, south, east and west over walkable tiles lead from an area, on one map after another.
class Walk {
public:
    Walk(GridSize size, TileRect from, const std::vector<TileClass>& classes);

    /// `classes` has the tiles of each class.
    void explore(std::span<const BitPlane> classes);

    ClassSet walkable() const { return walkable_; }
    const BitPlane& open() const { return open_; }
    /// The walkable tiles of the area.
    const BitPlane& start() const { return start_; }
    const BitPlane& walked() const { return walked_; }
    /// Walked on, or beside a tile that is.
    const BitPlane& reachable() const { return reachable_; }

private:
    ClassSet walkable_;
    BitPlane from_;
    BitPlane open_;
    BitPlane start_;
    BitPlane walked_;
    BitPlane widened_;
    BitPlane reachable_;
};

} // namespace lw
