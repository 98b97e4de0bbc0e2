#pragma once

#include "core/project/entries.h"

namespace lw {

/// What a new entry starts as, still without its name.
Json plainEntry(const Project& project, EntryKind kind);

/// A colour that no biome has yet, while there is one.
std::string spareBiomeColor(const village::Rules& rules);

} // namespace lw
