#include "app/publish/map_subject.h"

#include "app/paint/qt_values.h"
#include "app/publish/placeable_sites.h"
#include "app/publish/placed_world.h"
#include "core/base/ids.h"
#include "core/io/maps/map_files.h"
#include "core/map/overlay.h"
#include "core/project/worlds.h"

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

Result<MapSubject> requestedSubject(const Project& project, const MapKind& kind, const MapRequest& request) {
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
    if (request.layout && extrasOf(kind.id()).add == nullptr) {
        if (request.sheet != Sheet::None || request.stage || request.file) {
            return fail(
                "--layout",
                "gives one finished map, so it can't be combined with a sheet, a stage or another source");
        }
        auto world = findWorld(project, kind.id(), *request.layout);
        if (!world) {
            return failWithin("--layout", world.error());
        }
        subject.file = asMapFile(std::move(*world));
    }
    if (!request.placed.empty()) {
        auto world = placedWorld(project, kind, subject, request);
        if (!world) {
            return failWithin("--place", world.error());
        }
        subject.file = asMapFile(std::move(*world));
    }
    return parseAssumed(*kind.generatorFor(subject), request.assumed).map([&](const Assumed& assumed) {
        subject.assumed = assumed;
        return subject;
    });
}

std::vector<std::string> brokenRules(const Project& project, const MapSubject& subject) {
    std::vector<std::string> sentences;
    if (const EditedWorld* world = editedWorldIn(subject.file.get())) {
        std::ranges::transform(worldEditingOf(project, world->kind)->flags(*world),
                               std::back_inserter(sentences), flagInWords);
    }
    return sentences;
}

void addSource(io::Recipe& recipe, const MapFile& source) {
    const EditedWorld* world = editedWorldIn(&source);
    recipe.addOption(world != nullptr ? "--layout" : "--from", world != nullptr ? world->id : source.name);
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
    maps.source = subject.file;
    if (const EditedWorld* world = editedWorldIn(subject.file.get())) {
        maps.scene.title = qt(world->name);
    } else if (subject.file) {
        maps.scene.title =
            QString("%1, seed %2")
                .arg(QFileInfo(qt(subject.file->name)).fileName(), QString::number(subject.file->seed));
    }
    if (subject.file && (request.file || request.layout)) {
        addSource(maps.recipe, request.file ? MapFile{*request.file} : *subject.file);
    }
    for (const std::string& placement : request.placed) {
        maps.recipe.addOption("--place", placement);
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
