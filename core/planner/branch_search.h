#pragma once

#include "core/planner/search_record.h"

namespace lw::planner {

/// About what the first solve of one pooled program takes, among many places.
inline std::int64_t pooledSteps(const Problem& problem) {
    return 3 * std::ssize(problem.places) * std::ssize(problem.places);
}

/// Branches on the number of villages in each place, bounded by pooled programs, and solves each list of
/// villages that might still be best. It tries only these capitals, and no plan delivers more than `bound`.
void searchBranches(SearchRecord& record, const std::vector<std::size_t>& capitals, double bound);

} // namespace lw::planner
