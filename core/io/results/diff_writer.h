#pragma once

#include "core/balance/diff.h"

namespace lw::io {

/// The place, the old value and the new one, as people read them.
std::array<std::string, 3> changeRow(const ValueChange& change);

std::string diffAsText(const ProjectDiff& diff);
/// For a code review's comment.
std::string diffAsMarkdown(const ProjectDiff& diff);
std::string diffAsJson(const ProjectDiff& diff);

} // namespace lw::io
