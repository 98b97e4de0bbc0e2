#pragma once

#include "core/grid/packing.h"
#include "core/kinds/village/rules.h"
#include "core/placement/site_finder.h"
#include "core/placement/walk.h"

namespace lw::village {

TerrainPlanes terrainPlanesOf(const Map& map);

inline TileRect clearingOf(const Map& map) {
    return map.zones.front().area;
}

/// Finds every building's legal sites on one terrain after another. Buildings that share a footprint or a
/// rule share the work, and nothing is allocated from the second terrain on. The rules must outlive it.
class SiteScanner {
public:
    SiteScanner(const Rules& rules, GridSize size, TileRect clearing);

    /// The planes must stay as they are until the next call.
    void setTerrain(const TerrainPlanes& terrain);

    /// North-west corners. `building` is a position in the rules' buildings.
    const BitPlane& sites(std::size_t building);
    /// How many fit at once without overlap: a lower bound.
    int capacity(std::size_t building);
    /// Works out these buildings' capacities together, which is quicker than one by one.
    void prepareCapacities(std::span<const std::size_t> buildings);

private:
    struct Fit {
        GridSize footprint;
        /// On the map and, unless it is open, off the clearing.
        BitPlane allowed;
        BitPlane corners;
        bool known = false;
    };

    struct Search {
        const SiteRule* rule;
        std::size_t fit;
        BitPlane corners;
        bool known = false;
        std::optional<int> capacity;
    };

    std::size_t fitFor(GridSize footprint, const BitPlane& closed);

    const Rules& rules_;
    SiteFinder finder_;
    /// Only if some rule asks what is reachable.
    std::optional<Walk> walk_;
    SiteGround ground_;
    std::vector<Fit> fits_;
    std::vector<Search> searches_;
    std::vector<std::size_t> searchOfBuilding_;
    BitPlane packed_;
    std::vector<Packing> packings_;
};

} // namespace lw::village
