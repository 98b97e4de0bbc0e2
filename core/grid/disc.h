#pragma once

#include "core/grid/bit_plane.h"

#include <vector>

namespace lw {

/// The tiles within a straight-line distance of a centre: 13 at radius 2, 29 at radius 3.
class Disc {
public:
    explicit Disc(int radius);

    int radius() const { return radius_; }
    /// How far it reaches to each side, for each row from the centre's outwards.
    std::span<const int> reaches() const { return reach_; }
    bool covers(Tile centre, Tile tile) const { return squaredDistance(centre, tile) <= radius_ * radius_; }

    /// Adds the disc to the plane, cut off at the border.
    void stamp(BitPlane& plane, Tile centre) const;

private:
    int radius_;
    std::vector<int> reach_;
    /// Its rows from the north, with the westmost column as bit 0; empty if it is wider than a word.
    std::vector<BitPlane::Word> rows_;
};

} // namespace lw
