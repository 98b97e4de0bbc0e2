#include "core/project/bookmark_changes.h"

#include "core/map/game_maps.h"
#include "core/project/project.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

JsonPath fingerprintPath(std::size_t index) {
    return bookmarkPath(index) / "fingerprint";
}

} // namespace

std::string fingerprintOf(const Map& map) {
    std::string text = fmt::format("{}x{}", map.size.width, map.size.height);
    for (const Layer& layer : map.layers) {
        for (std::size_t at = 0; !layer.numbers && at < layer.cells.size(); ++at) {
            if (const auto cell = static_cast<std::size_t>(layer.cells[at]); cell < layer.classes.size()) {
                text += layer.classes[cell].id;
            }
            text += ',';
        }
    }
    for (const RiverEdge& river : map.rivers) {
        text += fmt::format("{},{},{};", river.tile.x, river.tile.y, static_cast<int>(river.side));
    }
    for (const Marker& marker : map.markers) {
        text += marker.dropped ? "" : fmt::format("{},{},{};", marker.type, marker.tile.x, marker.tile.y);
    }
    return fmt::format("{:016x}", fnv1a(text));
}

Map bookmarkedMap(const Project& project, const Bookmark& bookmark) {
    return generatorOf(project, bookmark.source)->generate(bookmark.seed, StageIndex::Last);
}

std::optional<std::string> keptFingerprint(const Project& project, const Bookmark& bookmark) {
    const auto index = findBookmark(project, bookmark.source, bookmark.seed);
    const Json* kept = index ? project.find(fingerprintPath(*index)) : nullptr;
    return kept != nullptr && kept->is_string() ? std::optional(kept->get<std::string>()) : std::nullopt;
}

std::optional<std::string> knownFingerprint(const Project& project, const Project& saved,
                                            const Bookmark& bookmark) {
    std::optional<std::string> kept = keptFingerprint(project, bookmark);
    if (!kept && variantOf(saved, bookmark.source) &&
        saved.kind(bookmark.source.kind) != project.kind(bookmark.source.kind)) {
        kept = fingerprintOf(bookmarkedMap(saved, bookmark));
    }
    return kept;
}

Edits editsToKeepChangedMap(const Project& project, std::size_t index) {
    const Map map = bookmarkedMap(project, project.bookmarks()[index]);
    return isStandIn(map) ? Edits() : Edits{Edit::setText(fingerprintPath(index), fingerprintOf(map))};
}

} // namespace lw
