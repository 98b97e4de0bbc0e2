#include "core/project/bookmarks.h"

#include "core/map/annotation.h"
#include "core/map/game_maps.h"
#include "core/project/bookmark_changes.h"
#include "core/project/project.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr const char* bookmarksKey = "bookmarks";
constexpr NumberRange bookmarkCounts{0, maxBookmarks};

Edit editToAddBookmark(const Project& project, const Bookmark& bookmark, std::size_t index) {
    Json item{{"kind", bookmark.source.kind},
              {"biome", bookmark.source.biome},
              {"seed", std::to_string(bookmark.seed)},
              {"note", bookmark.note}};
    if (const Map map = bookmarkedMap(project, bookmark); !isStandIn(map)) {
        item["fingerprint"] = fingerprintOf(map);
    }
    return index == 0 ? Edit::setJson(JsonPath(bookmarksKey), Json::array({std::move(item)}))
                      : Edit::setJson(bookmarkPath(index), std::move(item));
}

} // namespace

JsonPath bookmarkPath(std::size_t index) {
    return JsonPath(bookmarksKey) / std::to_string(index);
}

std::vector<Bookmark> readBookmarks(const Reader& in, const Project& project) {
    std::vector<Bookmark> bookmarks;
    if (!in.present()) {
        return bookmarks;
    }
    for (const Reader& item : in.items(bookmarkCounts)) {
        const auto source = readMapSource(item, project);
        const auto seed = parseSeed(item["seed"].text());
        if (!seed && !item["seed"].hasProblems()) {
            item["seed"].report(describe(seed.error()));
        }
        if (item["fingerprint"].present()) {
            item["fingerprint"].text();
        }
        readAnnotations(item);
        bookmarks.push_back({source.value_or(MapSource()), seed.value_or(0),
                             item["note"].present() ? item["note"].text() : ""});
    }
    return bookmarks;
}

std::optional<std::size_t> findBookmark(const Project& project, const MapSource& source, Seed seed) {
    const std::vector<Bookmark>& bookmarks = project.bookmarks();
    const auto found = std::ranges::find_if(bookmarks, [&](const Bookmark& bookmark) {
        return bookmark.seed == seed && bookmark.source == source;
    });
    return found != bookmarks.end() ? std::optional<std::size_t>(found - bookmarks.begin()) : std::nullopt;
}

Edits editsToSave(const Project& project, const Bookmark& bookmark) {
    if (const auto index = findBookmark(project, bookmark.source, bookmark.seed)) {
        return {Edit::setText(bookmarkPath(*index) / "note", bookmark.note)};
    }
    return {editToAddBookmark(project, bookmark, project.bookmarks().size())};
}

Edits editsToBookmark(const Project& project, const MapSource& source, const SeedRange& seeds) {
    Edits edits;
    for (std::uint64_t i = 0; i < seeds.count(); ++i) {
        if (!findBookmark(project, source, seeds.at(i))) {
            edits.push_back(
                editToAddBookmark(project, {source, seeds.at(i)}, project.bookmarks().size() + edits.size()));
        }
    }
    return edits;
}

Edits editsToRemoveBookmark(std::size_t index) {
    return {Edit::remove(bookmarkPath(index))};
}

} // namespace lw
