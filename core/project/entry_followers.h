#pragma once

#include "core/project/project.h"

#include <functional>

namespace lw {

/// Adds, renames or removes an entry in whichever project it is given.
using EntryChange = std::function<Result<Edits>(const Project& project)>;

/// The change's edits, and those that make the project's notes and options follow it.
Result<Edits> editsWithFollowers(const Project& project, const EntryChange& change);

} // namespace lw
