#include "core/project/worlds.h"

#include "core/base/ids.h"
#include "core/map/annotation.h"
#include "core/map/world_rows.h"
#include "core/project/kinds.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

/// That of the largest world that is generated.
constexpr int mostWorldTiles = 256 * 200;

std::vector<Reader> worldReaders(const Reader& in) {
    return in.present() ? in.entries({0, maxWorlds}) : std::vector<Reader>();
}

Reader worldsSection(const Project& project, ReadLog& log) {
    return {project.sections().section(worldsKey), JsonPath(worldsKey), log};
}

Seed readWorldSeed(const Reader& in) {
    const auto seed = parseSeed(in.text());
    if (!seed && !in.hasProblems()) {
        in.report(describe(seed.error()));
    }
    return seed.value_or(0);
}

std::vector<Place> readWorldPlaces(const Reader& in, const WorldSchema& schema, GridSize size) {
    std::vector<Place> places;
    for (const Reader& item : in.items({0, 1.0 * maxPlacesOfAType * std::ssize(schema.placeTypes)})) {
        Place place{schema.placeTypes[item["type"].oneOf(schema.placeTypes, "type").value_or(0)],
                    {item["x"].integer({0, size.width - 1.0}), item["y"].integer({0, size.height - 1.0})},
                    item["name"].present() ? item["name"].text() : ""};
        if (std::ranges::find(places, place.tile, &Place::tile) != places.end() && !item.hasProblems()) {
            item.report(fmt::format("shares tile {}, {} with an earlier place", place.tile.x, place.tile.y));
        }
        places.push_back(std::move(place));
    }
    return places;
}

EditedWorld readEditedWorld(const Reader& in, const Project& project) {
    std::vector<std::string> kinds;
    for (const KindModule& kind : kindModules()) {
        if (kind.editing != nullptr) {
            kinds.push_back(kind.id);
        }
    }
    const auto kind = in["kind"].oneOf(kinds, "kind of world");
    EditedWorld world{in.key(), in["name"].name(), kind ? kinds[*kind] : "", readWorldSeed(in["seed"]),
                      in["file"].present() ? in["file"].text() : ""};
    if (!kind) {
        return world;
    }
    const WorldSchema schema = worldEditingOf(project, world.kind)->schema();
    WorldState& original = world.original;
    original.size = {in["width"].integer(schema.widths), in["height"].integer(schema.heights)};
    original.wraps = in["wraps"].flag();
    if (original.size.area() > mostWorldTiles) {
        in.report(fmt::format("has {} tiles, and may have at most {}", original.size.area(), mostWorldTiles));
    }
    if (in.hasProblems()) {
        return world;
    }
    readLayers(in["original"]["tiles"], schema, original);
    original.places = readWorldPlaces(in["original"]["places"], schema, original.size);
    if (!in.hasProblems()) {
        world.now = original;
        readLayers(in["paint"], schema, world.now);
        world.now.places = readWorldPlaces(in["places"], schema, original.size);
    }
    return world;
}

Json worldPlacesJson(const std::vector<Place>& places) {
    Json list = Json::array();
    for (const Place& place : places) {
        list.push_back({{"type", place.type}, {"x", place.tile.x}, {"y", place.tile.y}});
        if (!place.name.empty()) {
            list.back()["name"] = place.name;
        }
    }
    return list;
}

} // namespace

std::unique_ptr<WorldEditing> worldEditingOf(const Project& project, std::string_view kind) {
    const KindModule* found = findById(kindModules(), kind);
    return found != nullptr && found->editing != nullptr ? found->editing(project.rulesOf(kind)) : nullptr;
}

const GameFormat* gameFormatOf(std::string_view kind) {
    const KindModule* found = findById(kindModules(), kind);
    return found != nullptr && found->gameFormat ? &*found->gameFormat : nullptr;
}

std::vector<WorldEntry> worldsOf(const Project& project, std::string_view kind) {
    ReadLog log;
    std::vector<WorldEntry> entries;
    for (const Reader& in : worldReaders(worldsSection(project, log))) {
        if (in["kind"].text() == kind) {
            entries.push_back({in.key(), in["name"].name(), readWorldSeed(in["seed"]), in["file"].present()});
        }
    }
    return entries;
}

Result<EditedWorld> findWorld(const Project& project, std::string_view kind, std::string_view idOrName) {
    const std::vector<WorldEntry> entries = worldsOf(project, kind);
    const WorldEntry* entry = findById(entries, idOrName);
    if (entry == nullptr && std::ranges::count(entries, idOrName, &WorldEntry::name) == 1) {
        entry = &*std::ranges::find(entries, idOrName, &WorldEntry::name);
    }
    if (entry == nullptr) {
        return fail("", entries.empty() ? fmt::format("the project has no edited {} world", kind)
                                        : unknownName("world", idOrName, idsOf(entries)));
    }
    ReadLog log;
    return readEditedWorld(worldsSection(project, log)[entry->id], project);
}

EditedWorld newWorld(const Project& project, const Map& map, const MapFile* source) {
    EditedWorld world{.kind = map.kind,
                      .seed = map.seed,
                      .original = worldEditingOf(project, map.kind)->stateOf(map, source)};
    world.now = world.original;
    if (source != nullptr) {
        world.file = source->name.substr(source->name.find_last_of("/\\") + 1);
        world.name = trim(world.file.substr(0, world.file.rfind('.')));
    }
    if (world.name.empty()) {
        world.name = fmt::format("{} {}", project.kind(map.kind).value()->name(), map.seed);
    }
    makeDistinct(project, world);
    return world;
}

void makeDistinct(const Project& project, EditedWorld& world) {
    const std::vector<WorldEntry> others = worldsOf(project, world.kind);
    const std::string name = world.name;
    for (int number = 2; std::ranges::count(others, world.name, &WorldEntry::name) > 0; ++number) {
        world.name = fmt::format("{} ({})", name, number);
    }
    for (int number = 1; number == 1 || project.find(JsonPath(worldsKey) / world.id) != nullptr; ++number) {
        world.id = fmt::format("world_{}", number);
    }
}

Edits worldEdits(const Project& project, const EditedWorld& world) {
    const JsonPath path = JsonPath(worldsKey) / world.id;
    Edits edits;
    if (const Json* section = project.sections().section(worldsKey);
        section == nullptr || section->is_null()) {
        edits.push_back(Edit::setJson(JsonPath(worldsKey), Json::object()));
    }
    if (project.find(path) == nullptr) {
        Json fresh{{"name", ""}, {"kind", world.kind}, {"seed", std::to_string(world.seed)}};
        if (!world.file.empty()) {
            fresh["file"] = world.file;
        }
        fresh["width"] = world.now.size.width;
        fresh["height"] = world.now.size.height;
        fresh["wraps"] = world.now.wraps;
        fresh["original"] = {{"tiles", layersJson(world.original, {})},
                             {"places", worldPlacesJson(world.original.places)}};
        edits.push_back(Edit::setJson(path, std::move(fresh)));
    }
    edits.push_back(Edit::setText(path / "name", world.name));
    edits.push_back(Edit::setJson(path / "paint", layersJson(world.now, world.original)));
    edits.push_back(Edit::setJson(path / "places", worldPlacesJson(world.now.places)));
    return edits;
}

Edits editsToRemoveWorld(const Project& project, const std::string& id) {
    const JsonPath section(worldsKey);
    return {Edit::remove(project.find(section)->size() > 1 ? section / id : section)};
}

void checkWorlds(const Reader& in, const Project& project) {
    for (const Reader& world : worldReaders(in)) {
        readEditedWorld(world, project);
        readAnnotations(world);
    }
}

} // namespace lw
