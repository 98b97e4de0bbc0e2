#include "core/placement/hex_sites.h"

#include <limits>

namespace lw {
namespace {

/// Without branches, which would be taken at random.
int matchOf(const CountClause& clause, ClassSet tile) {
    return static_cast<int>(tile.overlaps(clause.classes)) & static_cast<int>(!tile.overlaps(clause.without));
}

template <class Count>
void keepAllowed(std::vector<int>& tiles, const CountClause& clause, Count count) {
    const auto least = static_cast<unsigned>(clause.atLeast);
    const unsigned span =
        static_cast<unsigned>(clause.atMost.value_or(std::numeric_limits<int>::max())) - least;
    std::size_t kept = 0;
    for (const int tile : tiles) {
        tiles[kept] = tile;
        kept += static_cast<unsigned>(count(tile)) - least <= span ? 1 : 0;
    }
    tiles.resize(kept);
}

} // namespace

int HexSites::count(const CountClause& clause, HexFootprint footprint) const {
    const auto matches = [&](int tile) { return tile == HexMesh::none ? 0 : matchOf(clause, tiles_[tile]); };
    const int first = footprint.tile;
    const int second = footprint.second ? mesh_->beside(first, *footprint.second) : HexMesh::none;
    int count = 0;
    if (clause.within <= 1) {
        count = clause.from == 0 ? matches(first) + matches(second) : 0;
        if (clause.within == 1) {
            for (const int tile : mesh_->around(first)) {
                count += matches(tile);
            }
            if (second != HexMesh::none) {
                // The second tile is no neighbour of the pair, and adds the three on its far side.
                count -= matches(second);
                for (const int sixths : {-1, 0, 1}) {
                    count += matches(mesh_->beside(second, turned(*footprint.second, sixths)));
                }
            }
        }
        return count;
    }
    const HexGrid& grid = mesh_->grid();
    const Tile centre = mesh_->tileOf(first);
    const Tile other = second == HexMesh::none ? centre : mesh_->tileOf(second);
    grid.forEachWithin(centre, clause.within + (other == centre ? 0 : 1), [&](Tile tile) {
        if (clause.matches(tiles_[mesh_->indexOf(tile)])) {
            const int distance = std::min(grid.distance(centre, tile), grid.distance(other, tile));
            count += distance >= clause.from && distance <= clause.within ? 1 : 0;
        }
    });
    return count;
}

bool HexSites::holds(const SiteRule& rule, HexFootprint footprint) const {
    if (rule.form == SiteRule::Form::Count) {
        return rule.clause.allows(count(rule.clause, footprint));
    }
    const auto partHolds = [&](const SiteRule& part) { return holds(part, footprint); };
    return rule.form == SiteRule::Form::All
               ? std::ranges::all_of(rule.parts, partHolds)
               : std::ranges::any_of(rule.parts, partHolds) == (rule.form == SiteRule::Form::Any);
}

void HexSites::narrow(std::vector<int>& tiles, const SiteRule& rule, std::optional<HexSide> second) const {
    if (rule.form == SiteRule::Form::All) {
        for (const SiteRule& part : rule.parts) {
            narrow(tiles, part, second);
        }
    } else if (rule.form == SiteRule::Form::Count && rule.clause.within == 0 && !second) {
        // Most clauses ask only about the tile itself.
        keepAllowed(tiles, rule.clause,
                    [clause = rule.clause, all = tiles_](int tile) { return matchOf(clause, all[tile]); });
    } else if (rule.form == SiteRule::Form::Count) {
        keepAllowed(tiles, rule.clause, [&](int tile) { return count(rule.clause, {tile, second}); });
    } else {
        std::erase_if(tiles, [&](int tile) { return !holds(rule, {tile, second}); });
    }
}

} // namespace lw
