#include "core/grid/disc.h"

namespace lw {

Disc::Disc(int radius) : radius_(radius) {
    int reach = radius;
    for (int row = 0; row <= radius; ++row) {
        while (!covers({}, {reach, row})) {
            --reach;
        }
        reach_.push_back(reach);
        area_ += (row == 0 ? 1 : 2) * (2 * reach + 1);
    }
}

int Disc::tilesWithin(Tile centre, TileRect area) const {
    int tiles = 0;
    for (int y = std::max(centre.y - radius_, area.first.y); y <= std::min(centre.y + radius_, area.last.y);
         ++y) {
        const int reach = reach_[std::abs(y - centre.y)];
        tiles += std::max(
            std::min(centre.x + reach, area.last.x) - std::max(centre.x - reach, area.first.x) + 1, 0);
    }
    return tiles;
}

void Disc::stamp(BitPlane& plane, Tile centre) const {
    const int first = std::max(centre.y - radius_, 0);
    const int last = std::min(centre.y + radius_, plane.size().height - 1);
    for (int y = first; y <= last; ++y) {
        const int reach = reach_[std::abs(y - centre.y)];
        plane.setSpan(y, centre.x - reach, centre.x + reach);
    }
}

} // namespace lw
