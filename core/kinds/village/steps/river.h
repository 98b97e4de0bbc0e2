#pragma once

#include "core/base/random.h"
#include "core/grid/bit_plane.h"
#include "core/kinds/village/steps/blueprint.h"

#include <vector>

namespace lw::village {

enum class RiverHeading { NorthToSouth, WestToEast };

/// Draws rivers that join two opposite edges and wind through the corridor between a third edge and the
/// clearing. The corridor widens beyond the clearing's corners, so the river curves round it.
class RiverPlan {
public:
    RiverPlan(const Step& step, const GeneratorConstants& constants);

    /// Paints into a clear plane.
    RiverHeading paint(RandomStream stream, BitPlane& water) const;

private:
    int size_;
    int bendLength_;
    /// Lengths are in 256ths of a tile.
    int halfWidth_;
    int swing_;
    /// How far the river can move away from the map's edge at each step along it: on the side with the
    /// lower coordinates, then on the other, which is a tile narrower on a map of even size.
    std::array<std::vector<int>, 2> room_;
    std::vector<int> blend_;
};

} // namespace lw::village
