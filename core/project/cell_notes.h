#pragma once

#include "core/project/project.h"

// Designers' notes on values. The section mirrors the project, with a text in each noted value's place.
namespace lw {

constexpr const char* cellNotesKey = "cell_notes";

void checkCellNotes(const Reader& in, const Project& project);

/// Empty if there is none.
std::string noteOn(const Project& project, const JsonPath& path);

/// An empty note removes it.
Edits noteEdits(const Project& project, const JsonPath& path, const std::string& note);

/// What `after` needs so that its notes follow the entries that were renamed or removed since `before`.
Edits editsToFollowNotes(const Project& before, const Project& after);

} // namespace lw
