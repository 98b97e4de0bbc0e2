#pragma once

#include "core/kinds/hex/civ5_file.h"
#include "core/kinds/hex/world.h"

namespace lw::hexworld {

/// The names of what a file uses and the project doesn't know. In plots, they are numbered on from the
/// project's own.
struct ForeignNames {
    std::vector<std::string> terrains;
    std::vector<std::string> features;
    std::vector<std::string> wonders;
    std::vector<std::string> resources;
};

/// A .Civ5Map in one project's terms.
struct SavedWorld {
    struct City {
        int tile = 0;
        /// May be empty.
        std::string name;
    };

    HexGrid grid;
    std::vector<Plot> plots;
    std::vector<RiverEdge> rivers;
    std::vector<City> starts;
    std::vector<City> cityStates;
    std::vector<int> wonders;
    /// How many regions to divide it into.
    int players = 0;
    ForeignNames foreign;
    std::vector<std::string> warnings;
};

SavedWorld savedWorldOf(const Rules& rules, const Civ5File& file);

/// The grid of a world of this size as the game lays it out: its southernmost row never sits east.
constexpr HexGrid gridOf(GridSize size, bool wraps) {
    return {size, size.height % 2 != 0 ? GridShape::HexOddRows : GridShape::HexEvenRows, wraps};
}

} // namespace lw::hexworld
