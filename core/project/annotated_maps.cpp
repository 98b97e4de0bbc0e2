#include "core/project/annotated_maps.h"

#include "core/kinds/village/village_kind.h"
#include "core/project/bookmarks.h"
#include "core/project/worlds.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

Tile annotationOrigin(GridSize size) {
    return {size.width / 2, size.height / 2};
}

Json annotationJson(const Annotation& annotation) {
    Json json{{"type", annotationTypeIds()[static_cast<std::size_t>(annotation.type)]}};
    if (!annotation.text.empty()) {
        json["text"] = annotation.text;
    }
    json["color"] = inkIds()[static_cast<std::size_t>(annotation.ink)];
    json["at"] = {annotation.at.x, annotation.at.y};
    if (annotation.type != Annotation::Type::Label) {
        json["to"] = {annotation.to.x, annotation.to.y};
    }
    return json;
}

} // namespace

std::optional<JsonPath> annotationOwner(const Project& project, const AnnotatedMap& map) {
    if (!map.layout) {
        const auto index = findBookmark(project, map.source, map.seed);
        return index ? std::optional(bookmarkPath(*index)) : std::nullopt;
    }
    const JsonPath path =
        (map.source.kind == village::kindId ? village::rulesPath() / "layouts" : JsonPath(worldsKey)) /
        *map.layout;
    return project.find(path) != nullptr ? std::optional(path) : std::nullopt;
}

std::vector<Annotation> annotationsOf(const Project& project, const AnnotatedMap& map, GridSize size) {
    const std::optional<JsonPath> owner = annotationOwner(project, map);
    if (!owner) {
        return {};
    }
    ReadLog log;
    std::vector<Annotation> annotations = readAnnotations(Reader(project.find(*owner), *owner, log));
    for (Annotation& annotation : annotations) {
        annotation = annotation.moved(annotationOrigin(size));
    }
    return annotations;
}

Edits editsToAnnotate(const Project& project, const AnnotatedMap& map, GridSize size, std::size_t index,
                      const std::optional<Annotation>& annotation) {
    const std::optional<JsonPath> owner = annotationOwner(project, map);
    const JsonPath list = owner.value_or(bookmarkPath(project.bookmarks().size())) / annotationsKey;
    const JsonPath item = list / std::to_string(index);
    const std::size_t count = annotationsOf(project, map, size).size();
    if (!annotation) {
        return {Edit::remove(count > 1 ? item : list)};
    }
    Edits edits = owner ? Edits() : editsToSave(project, {map.source, map.seed});
    Json json = annotationJson(annotation->moved(Tile() - annotationOrigin(size)));
    edits.push_back(count == 0 ? Edit::setJson(list, Json::array({std::move(json)}))
                               : Edit::setJson(item, std::move(json)));
    return edits;
}

Edits editsToCopyAnnotations(const Project& project, const AnnotatedMap& from, const JsonPath& owner) {
    const std::optional<JsonPath> original = annotationOwner(project, from);
    const Json* list = original ? project.find(*original / annotationsKey) : nullptr;
    return list != nullptr ? Edits{Edit::setJson(owner / annotationsKey, *list)} : Edits();
}

} // namespace lw
