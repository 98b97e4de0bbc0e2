#pragma once

#include "core/base/edit.h"
#include "core/kinds/village/rules.h"
#include "core/map/map_kind.h"
#include "core/realm/rules.h"

#include <memory>
#include <optional>

namespace lw {

/// The newest file format. Older ones must keep opening.
constexpr int projectFormat = 2;

struct Bookmark;
struct Check;

namespace classic {
struct Rules;
}

namespace hexworld {
struct Rules;
}

/// A valid project: its JSON, with any keys that Landwright doesn't know, and the rules read from it.
/// Immutable and cheap to copy, so a copy is a snapshot for undo or for another thread.
class Project {
public:
    /// The embedded default project.
    static const Project& defaults();

    /// Gives every problem found, each with its place.
    static Result<Project> parse(std::string_view text);

    /// All of the edits or none. Setting a place that the format doesn't have is an error.
    Result<Project> with(const Edits& edits) const;

    /// The file's contents. Its format is the oldest that has all it uses.
    std::string text() const;
    /// Has the default terrains and steps even where the file leaves them out.
    const Json& json() const;
    /// The unknown keys that are probably slips.
    const Diagnostics& doubtfulKeys() const;

    /// The number at a place, a switch counting as 0 or 1.
    std::optional<double> numberAt(const JsonPath& path) const;
    /// Whether the value at this place, or any below it, is marked as assumed.
    bool isAssumed(const JsonPath& path) const;
    /// The edit that gives another project this one's value at `path`, assumed mark and all.
    Edit editToMatch(const JsonPath& path) const;

    const village::Rules& village() const;
    const classic::Rules& classic() const;
    const hexworld::Rules& hex() const;
    const realm::Rules& realm() const;
    const std::vector<Check>& checks() const;
    const std::vector<Bookmark>& bookmarks() const;

    const std::vector<std::shared_ptr<const MapKind>>& kinds() const;
    Result<std::shared_ptr<const MapKind>> kind(std::string_view id) const;

    /// Whether the two would be saved as the same text.
    bool operator==(const Project& other) const;

private:
    struct Contents;

    explicit Project(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}
    static Result<Project> read(Json json, const Edits& edits, std::vector<std::string> impliedKeys = {});

    std::shared_ptr<const Contents> contents_;
};

} // namespace lw
