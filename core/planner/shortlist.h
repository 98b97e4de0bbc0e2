#pragma once

#include "core/planner/problem.h"

#include <cstdint>
#include <stop_token>

namespace lw::planner {

/// A start for a realm that has too many lists of villages to rank.
struct Shortlisted {
    /// A good list; empty if none was found.
    PlaceList list;
    /// No list delivers more, in the problem's scale.
    double bound = unbounded;
};

/// Searches for about so many steps among the most promising places, with divisible buildings.
Shortlisted searchShortlist(const Problem& problem, std::int64_t steps, const std::stop_token& stop);

} // namespace lw::planner
