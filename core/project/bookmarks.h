#pragma once

#include "core/project/checks.h"

namespace lw {

constexpr std::size_t maxBookmarks = 10'000;

/// A map worth coming back to.
struct Bookmark {
    MapSource source;
    Seed seed = 0;
    std::string note;

    bool operator==(const Bookmark&) const = default;
};

JsonPath bookmarkPath(std::size_t index);

/// Needs only the project's kinds.
std::vector<Bookmark> readBookmarks(const Reader& in, const Project& project);

/// The map's position among the project's bookmarks.
std::optional<std::size_t> findBookmark(const Project& project, const MapSource& source, Seed seed);

/// Adds the bookmark or, if the map has one, changes its note.
Edits editsToSave(const Project& project, const Bookmark& bookmark);
/// Adds those that have none.
Edits editsToBookmark(const Project& project, const MapSource& source, const SeedRange& seeds);
Edits editsToRemoveBookmark(std::size_t index);

} // namespace lw
