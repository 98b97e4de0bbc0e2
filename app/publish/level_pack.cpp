#include "app/publish/level_pack.h"

#include "app/paint/qt_values.h"
#include "app/publish/requested_art.h"
#include "app/publish/tiled_export.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/maps/map_writer.h"
#include "core/io/sheets/table_writer.h"
#include "core/kinds/village/village_kind.h"
#include "core/project/bookmark_changes.h"
#include "core/project/worlds.h"

#include <QDir>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace lw::app {
namespace {

constexpr int packTiledTileSize = 32;

/// The files that an earlier pack in the folder has. Refuses to replace anyone else's index.
Result<std::set<std::string>> earlierPackFiles(const QDir& folder) {
    std::set<std::string> files;
    const QString path = folder.filePath(folder.exists("index.json") ? "index.json" : "index.csv");
    if (!QFileInfo::exists(path)) {
        return files;
    }
    const Json index = io::readFile(path).and_then(parseJson).value_or(Json());
    if (!index.contains("levels") || !index.contains("landwright_pack")) {
        return fail(path.toStdString(),
                    "isn't the index of a level pack, and would be lost; choose another folder");
    }
    for (const Json& level : index["levels"]) {
        if (level.contains("file") && level["file"].is_string()) {
            files.insert(level["file"].get<std::string>());
        }
    }
    return files;
}

Result<void> writeLevelFile(const RequestedMaps& maps, const MapKind& kind, std::span<const double> metrics,
                            PackFormat format, const QString& path, std::vector<std::string>& notices) {
    const MapPainter& painter = maps.scene.panels.front().map;
    if (format == PackFormat::Json || format == PackFormat::Csv) {
        return io::writeFile(path, format == PackFormat::Csv ? io::mapAsCsv(painter.map())
                                                             : io::mapAsJson(painter.map(), kind, metrics));
    }
    std::ranges::copy_if(
        artNotices(maps), std::back_inserter(notices),
        [&notices](const std::string& notice) { return std::ranges::count(notices, notice) == 0; });
    if (format == PackFormat::Png || format == PackFormat::Svg) {
        const Figure figure = mapPicture(maps, {.tileSize = suitedTileSize(maps)}, {});
        return (format == PackFormat::Png ? figurePng(figure) : figureSvg(figure))
            .and_then([&path](const std::string& bytes) { return io::writeFile(path, bytes); });
    }
    return tiledFiles(painter, {.look = {.art = maps.art}, .tileSize = packTiledTileSize}, maps.recipe,
                      format == PackFormat::Tmx ? io::TiledFormat::Tmx : io::TiledFormat::Tmj, path,
                      maps.scene.panels.front().annotations)
        .and_then([&notices](const TiledExport& tiled) {
            std::ranges::copy(tiled.notices, std::back_inserter(notices));
            return io::writeFiles(tiled.files);
        });
}

/// Gives the level's entry in the index.
Result<Json> writeLevel(const Project& project, const PackLevel& level, PackFormat format, const QDir& folder,
                        std::vector<std::string>& notices) {
    const Bookmark& place = level.place;
    const auto kind = *project.kind(place.source.kind);
    MapRequest request{.kind = place.source.kind, .variant = place.source.biome, .seed = place.seed};
    request.layout = level.layout;
    const auto maps = requestedMaps(project, request);
    if (!maps) {
        return failWithin(level.name, maps.error());
    }
    const Map& map = maps->scene.panels.front().map.map();
    const std::optional<std::string> kept = level.layout ? std::nullopt : keptFingerprint(project, place);
    const bool changed = kept && *kept != fingerprintOf(map);
    if (changed) {
        notices.push_back(level.name +
                          " has changed since it was bookmarked, so its note may no longer hold.");
    }
    const std::string file = level.fileName + '.' + packFormatIds[static_cast<std::size_t>(format)];
    Json entry{{"file", file},
               {"name", level.name},
               {"kind", place.source.kind},
               {"biome", kind->hasBiomes() ? Json(place.source.biome) : Json()},
               {"seed", std::to_string(place.seed)},
               {"layout", level.layout ? Json(*level.layout) : Json()},
               {"note", place.note},
               {"changed", changed},
               {"metrics", Json::object()}};
    const std::vector<double> values = kind->measure(map);
    const std::vector<MetricInfo> metrics = kind->metrics();
    for (std::size_t i = 0; i < metrics.size(); ++i) {
        entry["metrics"][metrics[i].id] = std::isnan(values[i]) ? Json() : jsonNumber(values[i]);
    }
    return writeLevelFile(*maps, *kind, values, format, folder.filePath(qt(file)), notices).map([&entry] {
        return entry;
    });
}

/// A row for each level, with the metrics of all their kinds.
std::string packIndexAsCsv(const Json& levels) {
    Json columns = levels.front();
    columns.erase("metrics");
    const std::size_t ownColumns = columns.size();
    std::vector<std::string> ids;
    for (const auto& column : columns.items()) {
        ids.push_back(column.key());
    }
    std::set<std::string> seen;
    for (const Json& level : levels) {
        for (const auto& metric : level["metrics"].items()) {
            if (seen.insert(metric.key()).second) {
                ids.push_back(metric.key());
            }
        }
    }
    // Without the byte-order mark, Excel misreads letters beyond ASCII.
    std::string csv = "\xEF\xBB\xBF" + join(ids, ",") + '\n';
    for (const Json& level : levels) {
        for (std::size_t column = 0; column < ids.size(); ++column) {
            const Json value = (column < ownColumns ? level : level["metrics"]).value(ids[column], Json());
            csv += value.is_string() ? io::spreadsheetField(value.get<std::string>(), ',')
                   : value.is_null() ? ""
                                     : formatJsonLine(value);
            csv += column + 1 < ids.size() ? ',' : '\n';
        }
    }
    return csv;
}

} // namespace

PackLevel levelOf(const Project& project, const Bookmark& bookmark) {
    const MapSource& source = bookmark.source;
    const auto kind = *project.kind(source.kind);
    return {fmt::format("{}{}-{}", source.kind, kind->hasBiomes() ? '-' + source.biome : "", bookmark.seed),
            bookmark, std::nullopt,
            fmt::format("{}, seed {}", variantOf(project, source)->name, bookmark.seed)};
}

std::vector<PackLevel> levelsOf(const Project& project) {
    std::vector<PackLevel> levels;
    std::map<std::string, std::size_t> positions;
    for (const Bookmark& bookmark : project.bookmarks()) {
        // A file that was edited by hand may list a map twice.
        PackLevel level = levelOf(project, bookmark);
        if (const auto [known, isNew] = positions.try_emplace(level.fileName, levels.size()); isNew) {
            levels.push_back(std::move(level));
        } else if (std::string& note = levels[known->second].place.note; !bookmark.note.empty()) {
            note += (note.empty() ? "" : "\n") + bookmark.note;
        }
    }
    const village::Rules& rules = project.village();
    for (const village::Layout& layout : rules.layouts) {
        const MapSource source{std::string(village::kindId), rules.biomes[layout.biome].id};
        levels.push_back({"layout-" + layout.id, {source, layout.seed}, layout.id, layout.name});
    }
    for (const auto& kind : project.kinds()) {
        for (const WorldEntry& world : worldsOf(project, kind->id())) {
            const MapSource source{kind->id(), kind->variants().front().id};
            levels.push_back({kind->id() + '-' + world.id, {source, world.seed}, world.id, world.name});
        }
    }
    return levels;
}

Result<std::vector<std::string>> writePack(const Project& project, const std::vector<PackLevel>& levels,
                                           PackFormat format, const QString& folder,
                                           const std::function<bool(std::size_t)>& goOn) {
    if (levels.empty()) {
        return fail("", "the project has no bookmarks or layouts to pack");
    }
    const QDir place(folder);
    auto stale = earlierPackFiles(place);
    if (!stale) {
        return fail(stale.error());
    }
    if (folder.isEmpty() || !QDir().mkpath(folder)) {
        return fail(folder.toStdString(), "isn't a folder, and can't be made one");
    }
    std::vector<std::string> notices;
    Json entries = Json::array();
    for (const PackLevel& level : levels) {
        if (goOn && !goOn(entries.size())) {
            return fail("", fmt::format("Cancelled after {}; the index wasn't written.",
                                        counted(std::ssize(entries), "map")));
        }
        auto entry = writeLevel(project, level, format, place, notices);
        if (!entry) {
            return fail(entry.error());
        }
        stale->erase((*entry)["file"].get<std::string>());
        entries.push_back(std::move(*entry));
    }
    // Someone may have worked on them since, so they aren't deleted.
    std::erase_if(*stale, [&place](const std::string& file) { return !place.exists(qt(file)); });
    if (!stale->empty()) {
        notices.push_back("Left from an earlier pack, and no longer in the index: " +
                          listInWords({stale->begin(), stale->end()}) + '.');
    }
    return io::writeFiles(
               {{place.filePath("index.json"), formatJson({{"landwright_pack", 1}, {"levels", entries}})},
                {place.filePath("index.csv"), packIndexAsCsv(entries)}})
        .map([&notices] { return notices; });
}

} // namespace lw::app
