#pragma once

#include "core/planner/search.h"

namespace lw::planner {

/// Sets the plan's rate, villages and shipments. Of all the ways in which the chosen buildings reach that
/// rate, it takes the one that moves and makes least, and leaves out buildings that then stand idle. If the
/// solver fails, nothing changes.
bool fillIn(Plan& plan, const Problem& problem, const Choice& choice);

} // namespace lw::planner
