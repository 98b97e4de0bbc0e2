#include "core/map/failing_clause.h"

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

} // namespace

std::optional<std::string> failingClause(const SiteRule& rule, const Map& map, TileRect footprint) {
    return failingClause(rule, map.terrain().classes,
                         [&](const CountClause& clause) { return matchingTiles(clause, map, footprint); });
}

} // namespace lw
