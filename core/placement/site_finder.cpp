#include "core/placement/site_finder.h"

#include "core/grid/tally_kernels.h"
#include "core/placement/walk.h"

namespace lw {

BitPlane cornersThatFit(GridSize map, GridSize footprint) {
    BitPlane corners(map);
    corners.setRect({{0, 0}, {map.width - footprint.width, map.height - footprint.height}});
    return corners;
}

void SiteFinder::narrow(BitPlane& corners, GridSize footprint, const SiteRule& rule,
                        const SiteGround& ground) {
    if (rule.form == SiteRule::Form::Count) {
        return narrowByCount(corners, footprint, rule.clause, ground.classes);
    }
    if (rule.form == SiteRule::Form::Centre) {
        return narrowByCentre(corners, footprint, rule.clause);
    }
    if (rule.form == SiteRule::Form::Reachable) {
        return combineCovering(corners, WordOp::And, footprint, *ground.reachable);
    }
    if (rule.form == SiteRule::Form::All) {
        for (const SiteRule& part : rule.parts) {
            narrow(corners, footprint, part, ground);
        }
        return;
    }
    // Both other forms come from the corners at which no part holds.
    BitPlane& unmet = scratchCopy(corners);
    for (const SiteRule& part : rule.parts) {
        BitPlane& met = scratchCopy(unmet);
        narrow(met, footprint, part, ground);
        combine(unmet, WordOp::AndNot, met);
        --inUse_;
    }
    combine(corners, rule.form == SiteRule::Form::Not ? WordOp::And : WordOp::AndNot, unmet);
    --inUse_;
}

void SiteFinder::avoid(BitPlane& corners, GridSize footprint, const BitPlane& tiles) {
    combineCovering(corners, WordOp::AndNot, footprint, tiles);
}

void SiteFinder::combineCovering(BitPlane& corners, WordOp op, GridSize footprint, const BitPlane& tiles) {
    if (footprint.area() == 1) {
        return combine(corners, op, tiles);
    }
    if (canTally(corners.size(), {footprint}, 1)) {
        return combineTallied(corners, op, tiles, {footprint}, 1);
    }
    counter_.detect(tiles, {footprint});
    counter_.combineAtLeast(corners, op, 1);
}

void SiteFinder::narrowByCentre(BitPlane& corners, GridSize footprint, const CountClause& clause) {
    const GridSize size = corners.size();
    const Tile centre{size.width / 2, size.height / 2};
    const TileRect covering{centre - Tile{footprint.width - 1, footprint.height - 1}, centre};
    const TileRect outer = covering.grown(clause.within);
    const TileRect inner = covering.grown(clause.from - 1);
    for (int strip = 0; strip < corners.stripCount(); ++strip) {
        const auto columnsOf = [origin = strip * BitPlane::wordBits](TileRect area) {
            return BitPlane::bitsBelow(area.last.x + 1 - origin) &
                   ~BitPlane::bitsBelow(area.first.x - origin);
        };
        const BitPlane::Word near = columnsOf(outer);
        const BitPlane::Word tooNear = clause.from > 0 ? columnsOf(inner) : 0;
        BitPlane::Word* rows = corners.strip(strip);
        for (int y = 0; y < size.height; ++y) {
            rows[y] &= (y >= outer.first.y && y <= outer.last.y ? near : 0) &
                       ~(y >= inner.first.y && y <= inner.last.y ? tooNear : 0);
        }
    }
}

void SiteFinder::narrowByCount(BitPlane& corners, GridSize footprint, const CountClause& clause,
                               std::span<const BitPlane> classes) {
    const BitPlane* tiles = &classes[std::countr_zero(clause.classes.bits)];
    if (!std::has_single_bit(clause.classes.bits)) {
        gatherClasses(clause.classes, classes, matching_);
        tiles = &matching_;
    }
    if (clause.within == 0 && (clause.atMost == 0 || (clause.atLeast == 1 && !clause.atMost))) {
        return combineCovering(corners, clause.atMost ? WordOp::AndNot : WordOp::And, footprint, *tiles);
    }
    const int threshold = clause.atMost ? *clause.atMost + 1 : clause.atLeast;
    if (const Window window{footprint, clause.within}; clause.from == 0 &&
                                                       (clause.atLeast > 0) != clause.atMost.has_value() &&
                                                       canTally(corners.size(), window, threshold)) {
        return combineTallied(corners, clause.atMost ? WordOp::AndNot : WordOp::And, *tiles, window,
                              threshold);
    }
    if (clause.from == 0 && clause.atLeast <= 1 && clause.atMost.value_or(0) == 0) {
        counter_.detect(*tiles, {footprint, clause.within});
    } else {
        counter_.count(*tiles, {footprint, clause.within});
    }
    if (clause.from > 0) {
        counter_.subtract(*tiles, {footprint, clause.from - 1});
    }
    if (clause.atLeast > 0) {
        counter_.combineAtLeast(corners, WordOp::And, clause.atLeast);
    }
    if (clause.atMost) {
        counter_.combineAtLeast(corners, WordOp::AndNot, *clause.atMost + 1);
    }
}

BitPlane& SiteFinder::scratchCopy(const BitPlane& plane) {
    if (inUse_ == scratch_.size()) {
        scratch_.emplace_back();
    }
    return scratch_[inUse_++] = plane;
}

} // namespace lw
