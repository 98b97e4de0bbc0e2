#pragma once

#include "core/grid/disc.h"
#include "core/kinds/village/steps/draft.h"

namespace lw::village {

/// Calls `visit(y, first, last)` for each row of a patch, on the map or not. `disc` has its radius. A ragged
/// patch lies within the disc, holds its centre and is all of a piece: what each end of a row loses differs
/// by at most a tile from the row before.
template <class Visit>
void forEachRowOf(const Patch& patch, const Disc& disc, Visit visit) {
    RandomStream stream(patch.outline, "outline");
    const int middleWest = stream.below(patch.nibble + 1);
    const int middleEast = stream.below(patch.nibble + 1);
    const Tile centre = patch.centre;
    visit(centre.y, centre.x - patch.radius + middleWest, centre.x + patch.radius - middleEast);
    for (const int direction : {-1, 1}) {
        int west = middleWest;
        int east = middleEast;
        int first = west - patch.radius;
        int last = patch.radius - east;
        for (int row = 1; row <= patch.radius; ++row) {
            if (patch.nibble > 0) {
                west = std::clamp(west + stream.below(3) - 1, 0, patch.nibble);
                east = std::clamp(east + stream.below(3) - 1, 0, patch.nibble);
            }
            const int reach = disc.reaches()[row];
            if (std::max(west - reach, first) > std::min(reach - east, last)) {
                break;
            }
            first = west - reach;
            last = reach - east;
            visit(centre.y + direction * row, centre.x + first, centre.x + last);
        }
    }
}

/// Overwrites `centres` with the tiles on which the disc lies wholly on the map and within `allowed`.
void centresThatFit(const Disc& disc, const BitPlane& allowed, BitPlane& centres, BitPlane& spare);

/// The tiles of the patch that fell off the map or in the clearing.
int clippedTiles(const Patch& patch, const Disc& disc, const GeneratorConstants& constants);

} // namespace lw::village
