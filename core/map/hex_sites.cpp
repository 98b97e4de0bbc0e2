#include "core/map/hex_sites.h"

namespace lw {

int HexSites::count(const CountClause& clause, HexFootprint footprint) const {
    const auto matches = [&](int tile) { return clause.matches(tiles_[tile]) ? 1 : 0; };
    const int first = footprint.tile;
    const int second = footprint.second ? mesh_->beside(first, *footprint.second) : HexMesh::none;
    int count = 0;
    if (second == HexMesh::none && clause.within <= 1) {
        count = clause.from == 0 ? matches(first) : 0;
        if (clause.within == 1) {
            mesh_->forEachBeside(first, [&](int tile) { count += matches(tile); });
        }
        return count;
    }
    const HexGrid& grid = mesh_->grid();
    const Tile centre = mesh_->tileOf(first);
    const Tile other = second == HexMesh::none ? centre : mesh_->tileOf(second);
    grid.forEachWithin(centre, clause.within + (other == centre ? 0 : 1), [&](Tile tile) {
        if (matches(mesh_->indexOf(tile)) != 0) {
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
        // Most clauses ask only about the tile itself, and the first of a rule sees the whole map.
        const CountClause clause = rule.clause;
        const std::array kept{clause.allows(0), clause.allows(1)};
        std::erase_if(tiles, [&](int tile) { return !kept[clause.matches(tiles_[tile]) ? 1 : 0]; });
    } else {
        std::erase_if(tiles, [&](int tile) { return !holds(rule, {tile, second}); });
    }
}

} // namespace lw
