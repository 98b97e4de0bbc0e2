#pragma once

#include "core/economy/production.h"
#include "core/grid/bit_plane.h"

// What buildings make where they stand. The site decides haul and meadow; the conditions give the rest.
namespace lw::economy {

/// Never refused for its biome: the ground is there to see, and may have been painted.
Rate rateOnSite(const village::Rules& rules, const village::Building& building, const Map& map, Tile corner,
                Conditions conditions);

/// A site's output by its haul and meadow tiles, each pair worked out once.
class SiteOutputs {
public:
    SiteOutputs(const village::Rules& rules, const village::Building& building, const village::Biome& biome,
                const Conditions& conditions);

    double at(Tile corner, int haul, const village::TerrainPlanes& terrain);

private:
    const village::Rules& rules_;
    const village::Building& building_;
    const village::Biome& biome_;
    Conditions conditions_;
    std::vector<std::optional<double>> known_;
};

struct RatedSite {
    Tile corner;
    double perHour = 0;
};

struct FreeSites {
    GridSize footprint;
    /// Every legal site that no building is in the way of, best first.
    std::vector<RatedSite> sites;
    /// Some that all fit at once, best first. Their number is a lower bound on how many can.
    std::vector<RatedSite> packed;

    /// Up to `count` that don't overlap: the best ones, unless only a tighter packing has room for all.
    std::vector<RatedSite> pick(int count) const;
};

FreeSites freeSites(const village::Rules& rules, const village::Building& building, const Map& map,
                    const Conditions& conditions);

} // namespace lw::economy
