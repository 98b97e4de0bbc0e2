#pragma once

#include "core/planner/list_ranking.h"
#include "core/planner/search_record.h"

namespace lw::planner {

/// Searches these lists, which come highest bound first, until the record has spent `steps` and has a plan.
/// No other list delivers more than `otherBound`. Gives the highest bound that is left.
double searchLists(SearchRecord& record, const std::vector<RankedList>& lists, double otherBound,
                   std::int64_t steps);

} // namespace lw::planner
