#pragma once

#include "core/planner/list_bound.h"

#include <stop_token>

namespace lw::planner {

struct RankedList {
    PlaceList places;
    double bound = 0;
};

/// Whether the problem's lists of villages are few enough to go through, and short enough for their bounds to
/// tell them apart.
bool canRankLists(const Problem& problem);

/// The `count` lists with the highest bounds, highest first. Incomplete if stopped.
std::vector<RankedList> rankLists(const Problem& problem, ListBound& bound, std::size_t count,
                                  const std::stop_token& stop);

/// A list whose bound no change of one village raises.
PlaceList promisingList(const Problem& problem, ListBound& bound, const std::stop_token& stop);

} // namespace lw::planner
