#include "core/map/failing_clause.h"

#include "core/placement/walk.h"

namespace lw {
namespace {

int matchingTiles(const CountClause& clause, const Map& map, TileRect footprint) {
    int count = 0;
    forEachTile(footprint.grown(clause.within).clippedTo(map.size), [&](Tile tile) {
        count +=
            footprint.distanceTo(tile) >= clause.from && clause.classes.contains(map.terrainAt(tile)) ? 1 : 0;
    });
    return count;
}

bool isReachable(const Map& map, TileRect footprint) {
    Walk walk(map.size, map.zones.front().area, map.terrain().classes);
    walk.explore(planesOf(map.terrain(), map.size));
    bool reachable = false;
    forEachTile(footprint.clippedTo(map.size), [&](Tile tile) { reachable |= walk.reachable().test(tile); });
    return reachable;
}

} // namespace

std::optional<std::string> failingClause(const SiteRule& rule, const Map& map, TileRect footprint) {
    return failingClause(rule, map.terrain().classes,
                         [&](const CountClause& clause) { return matchingTiles(clause, map, footprint); },
                         {footprint.distanceTo({map.size.width / 2, map.size.height / 2}),
                          rule.uses(SiteRule::Form::Reachable) && isReachable(map, footprint)});
}

} // namespace lw
