#pragma once

#include "core/kinds/hex/civ5_file.h"
#include "core/kinds/hex/world.h"
#include "core/map/analysis.h"

namespace lw::hexworld {

/// The names of what a file uses and the project doesn't know. In plots, they are numbered on from the
/// project's own.
struct ForeignNames {
    std::vector<std::string> terrains;
    std::vector<std::string> features;
    std::vector<std::string> wonders;
    std::vector<std::string> resources;
};

/// A .Civ5Map or an edited world, in one project's terms.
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
    /// Those of a scenario that are neither a start nor a city-state.
    std::vector<City> cities;
    /// Whether the generator is to choose the starts.
    bool lacksStarts = false;
};

/// The position of a name among the known, in any case, or else after them among the foreign.
std::int16_t positionOfName(const std::string& name, const std::vector<std::string>& known,
                            std::vector<std::string>& foreign);

/// The first tile of each wonder.
std::vector<int> wonderTilesOf(const Rules& rules, const HexMesh& mesh, const std::vector<Plot>& plots);

void warnOfForeignNames(SavedWorld& saved);

SavedWorld savedWorldOf(const Rules& rules, const Civ5File& file);
/// That of a file which this kind has read, or of an edited world.
SavedWorld savedWorldIn(const Rules& rules, const MapFile& file);

/// The grid of a world of this size as the game lays it out: its southernmost row never sits east.
constexpr HexGrid gridOf(GridSize size, bool wraps) {
    return {size, size.height % 2 != 0 ? GridShape::HexOddRows : GridShape::HexEvenRows, wraps};
}

} // namespace lw::hexworld
