#pragma once

#include "core/balance/diff.h"
#include "core/balance/notes/patch_notes.h"

// What the parts that write patch notes share.
namespace lw::notes {

/// In the order of the notes' groups. Each kind of world has a group of its own.
enum class Topic {
    Added,
    Removed,
    Renamed,
    Production,
    Buildings,
    Modifiers,
    Villages,
    Realm,
    World,
    Other,
    Designers
};

struct Line {
    Topic topic;
    PatchNote note;
    /// For a world, its group's title; for designers, what it is counted as.
    std::string sort;
};

using Lines = std::vector<Line>;
/// Each writer takes out those that it has told.
using Changes = std::vector<ValueChange>;

/// The first keys of `path`, if they fit the pattern. A star stands for any one key.
std::optional<JsonPath> prefixLike(std::string_view pattern, const JsonPath& path);
bool isLike(std::string_view pattern, const JsonPath& path);

/// The two projects, in which one thing has one id.
struct Versions {
    Project before;
    Project after;
    economy::Conditions conditions;

    /// The newer value at a place, or else the older, without its assumed mark; null if neither has one.
    const Json* find(const JsonPath& path) const;
    /// The entry that `id` stands for as a key, value or item of `holder`.
    std::optional<JsonPath> entryMeant(const JsonPath& holder, const std::string& id) const;
    /// The name of what is at a place, or of what its key stands for; failing those, its key as words.
    std::string nameAt(const JsonPath& path) const;
    /// The same inside a sentence, where only a biome keeps its capital.
    std::string wordAt(const JsonPath& path) const;
    /// The names of all that both projects have in an object.
    std::vector<std::string> namesIn(const JsonPath& collection) const;
};

} // namespace lw::notes
