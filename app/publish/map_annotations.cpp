#include "app/publish/map_annotations.h"

#include "app/map_art/annotation_painter.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/project/annotated_maps.h"
#include "core/project/bookmark_changes.h"
#include "core/project/project.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

constexpr std::size_t mostNotesListed = 20;

bool isChangedBookmark(const Project& project, const AnnotatedMap& map) {
    const Bookmark bookmark{map.source, map.seed};
    const std::optional<std::string> kept = map.layout ? std::nullopt : keptFingerprint(project, bookmark);
    return kept && *kept != fingerprintOf(bookmarkedMap(project, bookmark));
}

} // namespace

void addAnnotations(const Project& project, const MapRequest& request, RequestedMaps& maps) {
    if (request.sheet != Sheet::None || request.file) {
        return;
    }
    maps.recipe.addFlag("--no-annotations", !request.annotations);
    if (!request.annotations) {
        return;
    }
    MapPanel& panel = maps.scene.panels.front();
    const GridSize size = panel.map.map().size;
    const std::string variant =
        request.variant.value_or(project.kind(request.kind).value()->variants().front().id);
    const AnnotatedMap map{{request.kind, variant},
                           request.seed,
                           request.layout ? std::optional(maps.recipe.given("--layout").front())
                                          : std::nullopt};
    panel.annotations = annotationsOf(project, map, size);
    const auto offTheMap = std::ranges::count_if(panel.annotations, [size](const Annotation& annotation) {
        return !showsWithin(annotation, TileRect::at({}, size));
    });
    std::erase_if(panel.annotations, [&maps](const Annotation& annotation) {
        return !showsWithin(annotation, maps.scene.area);
    });
    for (const Annotation& shown : panel.annotations) {
        maps.recipe.addContent(fmt::format("{},{},{},{},{},{},{}\n", static_cast<int>(shown.type), shown.at.x,
                                           shown.at.y, shown.to.x, shown.to.y, static_cast<int>(shown.ink),
                                           shown.text));
    }
    if (offTheMap > 0) {
        maps.notices.push_back(fmt::format("Left out for lying off the map at its present size: {}.",
                                           counted(offTheMap, "annotation")));
    }
    if (!panel.annotations.empty() && isChangedBookmark(project, map)) {
        maps.notices.emplace_back(
            "The map has changed since it was bookmarked, so its annotations may no longer fit it.");
    }
}

Result<MapRequest> atBookmark(const Project& project, MapRequest request, std::string_view note) {
    if (const auto kind = project.kind(request.kind); !kind) {
        return fail(kind.error());
    }
    const auto plain = [](std::string_view text) { return qt(text).simplified().toCaseFolded(); };
    std::vector<std::string> notes;
    int found = 0;
    for (const Bookmark& bookmark : project.bookmarks()) {
        if (bookmark.source.kind != request.kind || trim(bookmark.note).empty()) {
            continue;
        }
        if (plain(bookmark.note) == plain(note)) {
            ++found;
            request.variant = bookmark.source.biome;
            request.seed = bookmark.seed;
        } else if (notes.size() < mostNotesListed) {
            notes.push_back(inQuotes(bookmark.note));
        }
    }
    if (found > 1) {
        return fail("--bookmark", fmt::format("{} bookmarks have the note {}; name one by --biome and --seed",
                                              found, inQuotes(note)));
    }
    if (found == 0) {
        return fail("--bookmark",
                    fmt::format("no {} bookmark has the note {}; {}", request.kind, inQuotes(note),
                                notes.empty() ? "name one without a note by --biome and --seed"
                                              : "the notes include " + listInWords(notes)));
    }
    return request;
}

} // namespace lw::app
