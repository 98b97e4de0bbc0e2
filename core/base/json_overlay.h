#pragma once

#include "core/base/edit.h"
#include "core/base/sections.h"

// What differs between two projects, as JSON that people can read and that merges by value:
// {"changes": the differing values where they stand, "replaces": [places], "removes": [places]}.
namespace lw {

/// An object whose members change order, and so can't be overlaid, is held whole and listed as replaced.
Json overlayBetween(const Sections& from, const Sections& to);

/// A place that is to be removed and is already gone is no obstacle.
Edits overlayEdits(const Sections& from, const Json& overlay);

} // namespace lw
