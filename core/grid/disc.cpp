#include "core/grid/disc.h"

namespace lw {

Disc::Disc(int radius) : radius_(radius) {
    int reach = radius;
    for (int row = 0; row <= radius; ++row) {
        while (!covers({}, {reach, row})) {
            --reach;
        }
        reach_.push_back(reach);
    }
    for (int row = -radius; row <= radius && 2 * radius < BitPlane::wordBits; ++row) {
        const int rowReach = reach_[std::abs(row)];
        rows_.push_back(BitPlane::bitsBelow(2 * rowReach + 1) << (radius - rowReach));
    }
}

void Disc::stamp(BitPlane& plane, Tile centre) const {
    const int first = std::max(centre.y - radius_, 0);
    const int last = std::min(centre.y + radius_, plane.size().height - 1);
    if (!rows_.empty() && plane.stripCount() == 1 && plane.size().contains(centre)) {
        // One shift a row. A shift of 0 the other way spares a branch that chance would decide.
        const int east = std::max(centre.x - radius_, 0);
        const int west = std::max(radius_ - centre.x, 0);
        const int top = centre.y - radius_;
        const BitPlane::Word onMap = plane.stripMask(0);
        BitPlane::Word* words = plane.strip(0);
        for (int y = first; y <= last; ++y) {
            words[y] |= rows_[y - top] << east >> west & onMap;
        }
        return;
    }
    for (int y = first; y <= last; ++y) {
        const int reach = reach_[std::abs(y - centre.y)];
        plane.setSpan(y, centre.x - reach, centre.x + reach);
    }
}

} // namespace lw
