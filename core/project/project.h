#pragma once

#include "core/kinds/kind_module.h"
#include "core/kinds/village/rules.h"
#include "core/realm/rules.h"

#include <memory>
#include <optional>

namespace lw {

/// The newest file format. Older ones must keep opening.
constexpr int projectFormat = 2;

struct Bookmark;
struct Check;

/// A valid project: its JSON, with any keys that Landwright doesn't know, and the rules read from it.
/// Immutable and cheap to copy, so a copy is a snapshot for another thread. An edit reads only the sections
/// that it touches, and shares the rest with the project that it was made from.
class Project {
public:
    /// The embedded default project.
    static const Project& defaults();

    /// Gives every problem found, each with its place.
    static Result<Project> parse(std::string_view text);

    /// All of the edits or none. Setting a place that the format doesn't have is an error.
    Result<Project> with(const Edits& edits) const;

    /// The change must lead from this project's sections to those of a valid project.
    Project after(const SectionsChange& change) const;

    /// The same project with its villages from the game's generator or, given null, from its own steps. Edits
    /// keep the choice; its text and its equality know nothing of it.
    Project withGame(const std::shared_ptr<const village::GameGenerator>& game) const;
    const std::shared_ptr<const village::GameGenerator>& game() const { return village().generator.game; }

    /// Where the files that it names are; empty if it has never been saved. Edits keep it, as they keep the
    /// game.
    const std::string& folder() const;
    Project inFolder(const std::string& folder) const;

    /// The file's contents. Its format is the oldest that has all it uses.
    std::string text() const;
    /// They have the defaults for whatever the file leaves out.
    const Sections& sections() const;
    /// A copy of all sections in one piece, made when it is first asked for.
    const Json& json() const;
    /// The unknown keys that are probably slips.
    const Diagnostics& doubtfulKeys() const;

    /// As findJson.
    const Json* find(const JsonPath& path) const { return path.empty() ? &json() : sections().find(path); }
    std::optional<double> numberAt(const JsonPath& path) const { return sections().numberAt(path); }
    bool isAssumed(const JsonPath& path) const { return sections().isAssumed(path); }
    /// The edit that gives another project this one's value at `path`, assumed mark and all.
    Edit editToMatch(const JsonPath& path) const;

    const village::Rules& village() const;
    /// The kind must exist.
    const KindRules& rulesOf(std::string_view kind) const;
    /// The rules of the one kind that has this type of them.
    template <class Rules>
    const Rules& rules() const {
        std::shared_ptr<const Rules> found;
        for (std::size_t kind = 0; !found; ++kind) {
            found = rulesOf(kinds().at(kind)->id()).template as<Rules>();
        }
        return *found;
    }
    const realm::Rules& realm() const;
    const std::vector<Check>& checks() const;
    const std::vector<Bookmark>& bookmarks() const;

    const std::vector<std::shared_ptr<const MapKind>>& kinds() const;
    Result<std::shared_ptr<const MapKind>> kind(std::string_view id) const;

    /// Whether the two have the same JSON.
    bool operator==(const Project& other) const;

private:
    struct Contents;
    class Reading;

    explicit Project(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

    /// This project, whose villages are its own, with the game's. What `earlier` has made for the same rules
    /// is shared.
    Project joinedTo(const std::shared_ptr<const village::GameGenerator>& game, const Project& earlier) const;

    std::shared_ptr<const Contents> contents_;
};

} // namespace lw
