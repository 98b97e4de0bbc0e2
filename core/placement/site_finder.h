#pragma once

#include "core/grid/window_counter.h"
#include "core/placement/site_rule.h"

#include <deque>

namespace lw {

/// The corners at which the whole footprint lies on the map.
BitPlane cornersThatFit(GridSize map, GridSize footprint);

/// Answers "where?" for site rules, on bit planes. It owns its scratch memory; one per thread.
class SiteFinder {
public:
    explicit SiteFinder(GridSize size) : counter_(size), matching_(size) {}

    /// Keeps the corners at which the rule holds. `classes` has the tiles of each class.
    void narrow(BitPlane& corners, GridSize footprint, const SiteRule& rule,
                std::span<const BitPlane> classes);

    /// Drops the corners at which the footprint would cover any of `tiles`.
    void avoid(BitPlane& corners, GridSize footprint, const BitPlane& tiles);

private:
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
