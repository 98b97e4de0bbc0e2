#pragma once

#include "core/balance/merge.h"

// Git's way of holding two versions in one file.
namespace lw {

/// Both texts in one, with markers round the lines that differ.
std::string withConflictMarkers(std::string_view ours, std::string_view theirs);

struct MarkedConflict {
    /// Has a base only if the markers show one.
    Divergence sides;
    /// What the markers call the sides, such as HEAD and a branch's name.
    std::string oursLabel;
    std::string theirsLabel;
};

/// Nothing unless the text has markers, and each side of them is a valid project.
std::optional<MarkedConflict> readMarkedConflict(std::string_view text);

} // namespace lw
