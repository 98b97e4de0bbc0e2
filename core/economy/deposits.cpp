#include "core/economy/deposits.h"

#include "core/grid/packing.h"

namespace lw::economy {
namespace {

/// The terrains that can meet a rule's demand for something under the footprint.
ClassSet terrainsWantedUnder(const SiteRule& rule, village::Terrain ground) {
    ClassSet wanted;
    const CountClause& clause = rule.clause;
    if (rule.form == SiteRule::Form::Count && clause.within == 0 && clause.atLeast > 0 &&
        !clause.classes.contains(static_cast<std::size_t>(ground))) {
        wanted = clause.classes;
    }
    for (const SiteRule& part : rule.parts) {
        wanted.bits |= rule.form != SiteRule::Form::Not ? terrainsWantedUnder(part, ground).bits : 0;
    }
    return wanted;
}

} // namespace

FreeSites sparingDeposits(const village::Rules& rules, const village::Building& building, const Map& map,
                          FreeSites free) {
    ClassSet spared;
    for (const village::Building& other : rules.buildings) {
        spared.bits |= terrainsWantedUnder(other.site, rules.terrains.ground).bits;
    }
    spared.bits &= ~terrainsWantedUnder(building.site, rules.terrains.ground).bits;
    std::erase_if(free.sites, [&](const RatedSite& site) {
        bool covers = false;
        forEachTile(TileRect::at(site.corner, free.footprint),
                    [&](Tile tile) { covers = covers || spared.contains(map.terrainAt(tile)); });
        return covers;
    });
    BitPlane corners(map.size);
    for (const RatedSite& site : free.sites) {
        corners.set(site.corner);
    }
    packFootprints(corners, free.footprint);
    free.packed = free.sites;
    std::erase_if(free.packed, [&](const RatedSite& site) { return !corners.test(site.corner); });
    return free;
}

} // namespace lw::economy
