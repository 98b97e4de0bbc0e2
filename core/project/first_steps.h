#pragma once

#include "core/project/entries.h"

#include <array>

// What a blank project needs before it has anything to show.
namespace lw {

/// In the order in which a newcomer adds them.
inline constexpr std::array firstEntries{EntryKind::Biome, EntryKind::Good, EntryKind::Building};

/// The first of those, up to and including `last`, of which the project has none.
std::optional<EntryKind> firstLacking(const Project& project, EntryKind last);

/// Fails with what to add.
Result<void> requireEntries(const Project& project, EntryKind last);

} // namespace lw
