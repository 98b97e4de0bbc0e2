#pragma once

#include "core/map/map.h"
#include "core/project/bookmarks.h"

// Whether a bookmark's seed still gives the map that was bookmarked.
namespace lw {

/// Of the tiles, rivers and what is placed. Names, colours and yields don't count.
std::string fingerprintOf(const Map& map);

Map bookmarkedMap(const Project& project, const Bookmark& bookmark);

/// That of the map when it was bookmarked. Nothing for a bookmark that was typed, or made by an older
/// release.
std::optional<std::string> keptFingerprint(const Project& project, const Bookmark& bookmark);

/// The same, or else that of the map that `saved` gives.
std::optional<std::string> knownFingerprint(const Project& project, const Project& saved,
                                            const Bookmark& bookmark);

/// Makes the map as it is now the one that is bookmarked.
Edits editsToKeepChangedMap(const Project& project, std::size_t index);

} // namespace lw
