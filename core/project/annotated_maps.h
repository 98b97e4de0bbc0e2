#pragma once

#include "core/map/annotation.h"
#include "core/project/checks.h"

// A map's annotations are kept in its bookmark, its layout or its edited world.
namespace lw {

struct AnnotatedMap {
    MapSource source;
    Seed seed = 0;
    /// The id of a village's layout or of an edited world; nothing for the map as it is generated.
    std::optional<std::string> layout;

    bool operator==(const AnnotatedMap&) const = default;
};

/// The place of its bookmark, layout or world. Nothing if the project has none.
std::optional<JsonPath> annotationOwner(const Project& project, const AnnotatedMap& map);

/// In the tiles of a map of this size. Some may lie off one that has shrunk.
std::vector<Annotation> annotationsOf(const Project& project, const AnnotatedMap& map, GridSize size);

/// Replaces the annotation at `index`, or adds one just after the last; given none, removes it. A generated
/// map is bookmarked if need be. A layout or a world must be in the project.
Edits editsToAnnotate(const Project& project, const AnnotatedMap& map, GridSize size, std::size_t index,
                      const std::optional<Annotation>& annotation);

/// Gives a new layout or world, which earlier edits add at `owner`, those of the map that it is made from.
Edits editsToCopyAnnotations(const Project& project, const AnnotatedMap& from, const JsonPath& owner);

} // namespace lw
