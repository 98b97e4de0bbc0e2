#include "core/economy/site_rates.h"

#include "core/base/ids.h"
#include "core/grid/packing.h"
#include "core/kinds/village/layout/hauls.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/sites.h"

namespace lw::economy {

Rate rateOnSite(const village::Rules& rules, const village::Building& building, const Map& map, Tile corner,
                Conditions conditions) {
    const TileRect area = TileRect::at(corner, building.footprint);
    int meadow = 0;
    forEachTile(area.clippedTo(map.size), [&](Tile tile) {
        meadow += village::terrainAt(map.terrainAt(tile)) == rules.terrains.fertile ? 1 : 0;
    });
    conditions.haul = village::Hauls(map).from(area).value_or(area.distanceTo(village::haulTarget(map)));
    conditions.meadowShare = static_cast<double>(meadow) / building.footprint.area();
    return rateWhereBuilt(rules, building, findById(rules.biomes, map.variant), conditions);
}

SiteOutputs::SiteOutputs(const village::Rules& rules, const village::Building& building,
                         const village::Biome& biome, const Conditions& conditions)
    : rules_(rules), building_(building), biome_(biome), conditions_(conditions) {}

double SiteOutputs::at(Tile corner, int haul, const village::TerrainPlanes& terrain) {
    const TileRect area = TileRect::at(corner, building_.footprint);
    int meadowTiles = 0;
    if (const auto fertile = rules_.terrains.fertile; fertile && building_.gainsFromMeadow) {
        forEachTile(area, [&](Tile tile) { meadowTiles += terrain[*fertile].test(tile) ? 1 : 0; });
    }
    const std::size_t index = haul * (building_.footprint.area() + 1) + meadowTiles;
    known_.resize(std::max(known_.size(), index + 1));
    if (!known_[index]) {
        conditions_.haul = haul;
        conditions_.meadowShare = static_cast<double>(meadowTiles) / building_.footprint.area();
        known_[index] = rateWhereBuilt(rules_, building_, &biome_, conditions_).output.perHour;
    }
    return *known_[index];
}

std::vector<RatedSite> FreeSites::pick(int count) const {
    std::vector<RatedSite> best;
    for (const RatedSite& site : sites) {
        const auto inTheWay = [&](const RatedSite& taken) {
            const Tile apart = site.corner - taken.corner;
            return std::abs(apart.x) < footprint.width && std::abs(apart.y) < footprint.height;
        };
        if (std::ssize(best) < count && std::ranges::none_of(best, inTheWay)) {
            best.push_back(site);
        }
    }
    const auto packable = std::min<std::ptrdiff_t>(count, std::ssize(packed));
    return std::ssize(best) >= packable ? best : std::vector(packed.begin(), packed.begin() + packable);
}

FreeSites freeSites(const village::Rules& rules, const village::Building& building, const Map& map,
                    const Conditions& conditions) {
    const village::TerrainPlanes terrain = village::terrainPlanesOf(map);
    village::SiteScanner scanner(rules, map.size, village::clearingOf(map));
    scanner.setTerrain(terrain);
    BitPlane corners = scanner.sites(&building - rules.buildings.data());
    BitPlane occupied(map.size);
    for (const Marker& placed : village::buildingsOn(map)) {
        occupied.setRect(placed.area());
    }
    SiteFinder finder(map.size);
    finder.avoid(corners, building.footprint, occupied);
    if (map.walk.reachable) {
        Walk walk(map.size, village::clearingOf(map), map.terrain().classes);
        walk.explore(terrain.values);
        finder.narrow(corners, building.footprint, {SiteRule::Form::Reachable},
                      {terrain.values, &walk.reachable()});
    }
    const village::Hauls hauls(map);
    const auto haulFrom = [&](Tile corner) { return hauls.from(TileRect::at(corner, building.footprint)); };
    BitPlane(corners).forEachSetTile([&](Tile corner) {
        if (!haulFrom(corner)) {
            corners.reset(corner);
        }
    });

    SiteOutputs outputs(rules, building, *findById(rules.biomes, map.variant), conditions);
    const auto bestFirst = [&] {
        std::vector<RatedSite> sites;
        corners.forEachSetTile([&](Tile corner) {
            sites.push_back({corner, outputs.at(corner, *haulFrom(corner), terrain)});
        });
        std::ranges::stable_sort(sites, std::greater(), &RatedSite::perHour);
        return sites;
    };
    FreeSites free{building.footprint, bestFirst(), {}};
    packFootprints(corners, building.footprint);
    free.packed = bestFirst();
    return free;
}

} // namespace lw::economy
