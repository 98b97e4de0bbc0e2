#include "core/placement/site_finder.h"

namespace lw {

BitPlane cornersThatFit(GridSize map, GridSize footprint) {
    BitPlane corners(map);
    corners.setRect({{0, 0}, {map.width - footprint.width, map.height - footprint.height}});
    return corners;
}

void SiteFinder::narrow(BitPlane& corners, GridSize footprint, const SiteRule& rule,
                        std::span<const BitPlane> classes) {
    if (rule.form == SiteRule::Form::Count) {
        narrowByCount(corners, footprint, rule.clause, classes);
        return;
    }
    if (rule.form == SiteRule::Form::All) {
        for (const SiteRule& part : rule.parts) {
            narrow(corners, footprint, part, classes);
        }
        return;
    }
    // Both other forms come from the corners at which no part holds.
    BitPlane& unmet = scratchCopy(corners);
    for (const SiteRule& part : rule.parts) {
        BitPlane& met = scratchCopy(unmet);
        narrow(met, footprint, part, classes);
        combine(unmet, WordOp::AndNot, met);
        --inUse_;
    }
    combine(corners, rule.form == SiteRule::Form::Not ? WordOp::And : WordOp::AndNot, unmet);
    --inUse_;
}

void SiteFinder::avoid(BitPlane& corners, GridSize footprint, const BitPlane& tiles) {
    counter_.detect(tiles, {footprint});
    counter_.combineAtLeast(corners, WordOp::AndNot, 1);
}

void SiteFinder::narrowByCount(BitPlane& corners, GridSize footprint, const CountClause& clause,
                               std::span<const BitPlane> classes) {
    const BitPlane* tiles = &classes[std::countr_zero(clause.classes.bits)];
    if (!std::has_single_bit(clause.classes.bits)) {
        matching_.clear();
        for (std::size_t index = 0; index < classes.size(); ++index) {
            if (clause.classes.contains(index)) {
                combine(matching_, WordOp::Or, classes[index]);
            }
        }
        tiles = &matching_;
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
