#include "app/publish/map_subject.h"

#include "app/paint/qt_values.h"
#include "app/publish/placeable_sites.h"
#include "core/base/ids.h"
#include "core/io/maps/map_files.h"
#include "core/map/overlay.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace lw::app {

Result<Assumed> parseAssumed(const Generator& generator, const std::vector<std::string>& given) {
    const std::vector<Assumption> assumptions = generator.assumptions();
    if (assumptions.empty() && !given.empty()) {
        return fail("--assume", "this kind of map has nothing to assume");
    }
    Assumed assumed;
    for (const std::string& text : given) {
        const std::size_t equals = text.find('=');
        const std::string id = text.substr(0, equals);
        const std::string choice = equals == std::string::npos ? "yes" : text.substr(equals + 1);
        const auto found = indexOfId(assumptions, id, "assumption").and_then([&](std::size_t index) {
            return indexOfId(assumptions[index].choices, choice, "choice of " + id);
        });
        if (!found) {
            return failWithin("--assume", found.error());
        }
        assumed[id] = choice;
    }
    return assumed;
}

std::vector<std::string> assumedWords(const Generator& generator, const Assumed& assumed) {
    std::vector<std::string> words;
    for (const Assumption& assumption : generator.assumptions()) {
        if (const std::size_t choice = assumption.choiceIn(assumed); choice > 0) {
            words.push_back(assumption.id + '=' + assumption.choices[choice].id);
        }
    }
    return words;
}

Result<MapSubject> requestedSubject(const MapKind& kind, const MapRequest& request) {
    if (!kind.hasBiomes() && request.sheet == Sheet::Biomes) {
        return fail("--sheet", kind.name() + " maps have no biomes");
    }
    if (request.file && !kind.fileType() && extrasOf(kind.id()).add == nullptr) {
        return fail("--from", kind.name() + " maps can't be read from a file");
    }
    MapSubject subject;
    if (request.file && kind.fileType()) {
        if (request.sheet != Sheet::None || request.stage || !request.tileMeanings.empty()) {
            return fail("--from",
                        "gives one finished map, so it can't be combined with a sheet, a stage or --tile");
        }
        auto file = io::loadMapFile(kind, qt(*request.file),
                                    request.seedFromFile ? std::nullopt : std::optional(request.seed));
        if (!file) {
            return fail(file.error());
        }
        subject.file = std::make_shared<const MapFile>(std::move(*file));
    }
    return parseAssumed(*kind.generatorFor(subject), request.assumed).map([&](const Assumed& assumed) {
        subject.assumed = assumed;
        return subject;
    });
}

void addEligibleTiles(const MapKind& kind, const Generator& generator, StageIndex stage,
                      const MapRequest& request, MapScene& scene) {
    const std::vector<Placeable> placeables = kind.placeables();
    const auto index = findPlaceable(placeables, request.overlay.value_or(""));
    if (!index) {
        return;
    }
    MapPanel& panel = scene.panels.back();
    const Eligibility found = generator.eligibility(panel.map.map().seed, stage, *index);
    const std::string count = counted(std::ssize(found.tiles), "tile");
    panel.overlay = highlightOverlay(found.tiles, panel.map.map());
    panel.caption += qt(": " + count);
    scene.notes = {qt(fmt::format("{} may stand on the {}.", placeables[*index].name,
                                  request.sheet == Sheet::None ? count + " outlined" : "outlined tiles"))};
}

Result<void> addSubjectParts(const Project& project, const MapKind& kind, const MapSubject& subject,
                             const MapRequest& request, RequestedMaps& maps) {
    const std::vector<std::string> assumed = assumedWords(*kind.generatorFor(subject), subject.assumed);
    for (const std::string& word : assumed) {
        maps.recipe.addOption("--assume", word);
    }
    if (subject.file) {
        maps.scene.title =
            QString("%1, seed %2")
                .arg(QFileInfo(qt(subject.file->name)).fileName(), QString::number(subject.file->seed));
        maps.recipe.addOption("--from", subject.file->name);
    }
    // On a sheet of stages, only the last map is sure to have every layer.
    const Map& map = maps.scene.panels.back().map.map();
    if (!request.overlay ||
        (overlaysOf(map).empty() && !findPlaceable(kind.placeables(), *request.overlay))) {
        return {};
    }
    if (const Layer* layer = findOverlay(map, *request.overlay)) {
        maps.scene.overlay = layer->id;
        maps.scene.notes += qt(fmt::format("The colours show {}{}.", lowerAscii(layer->name),
                                           assumed.empty() ? "" : ", assuming " + listInWords(assumed)));
    } else if (!findPlaceable(kind.placeables(), *request.overlay)) {
        std::vector<std::string> ids;
        std::ranges::transform(overlaysOf(map), std::back_inserter(ids), &Layer::id);
        std::ranges::transform(kind.placeables(), std::back_inserter(ids), qualifiedId);
        return fail("--overlay", unknownName("overlay", *request.overlay, ids));
    }
    maps.recipe.addOption("--overlay", *request.overlay);
    maps.recipe.values.clear();
    maps.recipe.addValues(project, JsonPath(kind.id()));
    return {};
}

} // namespace lw::app
