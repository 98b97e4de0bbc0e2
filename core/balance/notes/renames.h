#pragma once

#include "core/project/entries.h"

namespace lw::notes {

/// Every kind of entry. Each comes before those that mention it.
std::vector<EntryKind> everyEntryKind();

struct AlignedProject {
    Project project;
    /// Where the entries whose ids were changed now are.
    std::vector<JsonPath> moved;
};

/// `before` with the ids that `after` gives the same entries, so that a rename changes only a name.
AlignedProject withIdsOf(const Project& before, const Project& after);

} // namespace lw::notes
