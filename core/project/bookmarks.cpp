#include "core/project/bookmarks.h"

#include "core/project/project.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr const char* bookmarksKey = "bookmarks";
constexpr NumberRange bookmarkCounts{0, 10'000};

JsonPath bookmarkPath(std::size_t index) {
    return JsonPath(bookmarksKey) / std::to_string(index);
}

} // namespace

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
    Json item{{"kind", bookmark.source.kind},
              {"biome", bookmark.source.biome},
              {"seed", std::to_string(bookmark.seed)},
              {"note", bookmark.note}};
    if (project.bookmarks().empty()) {
        return {Edit::setJson(JsonPath(bookmarksKey), Json::array({std::move(item)}))};
    }
    return {Edit::setJson(bookmarkPath(project.bookmarks().size()), std::move(item))};
}

Edits editsToRemoveBookmark(std::size_t index) {
    return {Edit::remove(bookmarkPath(index))};
}

} // namespace lw
