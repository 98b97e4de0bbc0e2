#pragma once

#include "core/grid/window_counter.h"
#include "core/placement/site_rule.h"

#include <deque>

namespace lw {

/// The corners at which the whole footprint lies on the map.
BitPlane cornersThatFit(GridSize map, GridSize footprint);

/// What a rule is judged on.
struct SiteGround {
    /// The tiles of each class.
    std::span<const BitPlane> classes;
    /// Needed only by a rule that asks for it.
    const BitPlane* reachable = nullptr;
};

/// Answers "where?" for site rules, on bit planes. It owns its scratch memory; one per thread.
class SiteFinder {
public:
    explicit SiteFinder(GridSize size) : counter_(size), matching_(size) {}

    /// Keeps the corners at which the rule holds.
    void narrow(BitPlane& corners, GridSize footprint, const SiteRule& rule, const SiteGround& ground);

    /// Drops the corners at which the footprint would cover any of `tiles`.
    void avoid(BitPlane& corners, GridSize footprint, const BitPlane& tiles);

private:
    /// Combines the corners with those at which the footprint covers any of `tiles`.
    void combineCovering(BitPlane& corners, WordOp op, GridSize footprint, const BitPlane& tiles);
    void narrowByCentre(BitPlane& corners, GridSize footprint, const CountClause& clause);
    void narrowByCount(BitPlane& corners, GridSize footprint, const CountClause& clause,
                       std::span<const BitPlane> classes);
    /// A copy that lasts until `inUse_` is lowered again.
    BitPlane& scratchCopy(const BitPlane& plane);

    WindowCounter counter_;
    BitPlane matching_;
    std::deque<BitPlane> scratch_;
    std::size_t inUse_ = 0;
};

} // namespace lw
