#pragma once

#include "core/base/sections.h"
#include "core/map/map_kind.h"
#include "core/table/table.h"

#include <any>
#include <functional>

namespace lw {

/// A kind's rules, of a type that only that kind knows. Cheap to copy.
class KindRules {
public:
    template <class Rules>
    explicit KindRules(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    /// Null if they are another kind's.
    template <class Rules>
    std::shared_ptr<const Rules> as() const {
        const auto* rules = std::any_cast<std::shared_ptr<const Rules>>(&rules_);
        return rules != nullptr ? *rules : nullptr;
    }

private:
    std::any rules_;
};

/// Things of a kind's own that a designer adds, names and removes, such as wonders.
struct KindEntries {
    /// Their metrics, if they have any, are NOUN.ID.
    const char* noun;
    /// The object that holds them, by id.
    JsonPath path;
    /// A new one, with plain values. Its name and colour are filled in.
    Json (*plain)(const KindRules& rules);
};

/// What a kind has gained since format 1. Its section in memory has all of it, and in a file only what
/// differs from the defaults, so a project that uses none stays format 1.
struct KindAdditions {
    /// The section is an object, but may be unsound.
    void (*complete)(Json& section);
    /// These two are given a complete and sound one.
    void (*dropDefaults)(Json& section);
    bool (*areUsed)(const Json& section);
    /// Null if it has no new metrics.
    bool (*hasMetric)(const KindRules& rules, std::string_view id) = nullptr;
};

struct GameFile;
struct MapForGame;
class WorldEditing;

/// The format in which a game takes a kind's maps.
struct GameFormat {
    /// Short enough for a button.
    const char* game;
    /// Such as "Freeciv Scenario".
    const char* name;
    /// As the game spells it, without the dot.
    const char* extension;
    Result<GameFile> (*write)(const KindRules& rules, const MapForGame& map);
};

/// All that a project needs to know of a kind of map. Made from KindParts.
struct KindModule {
    struct OwnTable {
        std::string id;
        std::function<Table(const KindRules& rules, const Sections& project)> build;
    };

    std::string id;
    std::string_view defaults;
    std::function<KindRules(const Reader& section)> read;
    std::function<std::shared_ptr<const MapKind>(const KindRules& rules)> makeKind;
    /// Empty for a kind without village sites.
    std::function<std::vector<TileClass>(const KindRules& rules)> settlementGround;
    std::vector<OwnTable> tables;
    std::vector<KindEntries> entries;
    std::optional<KindAdditions> additions;
    std::optional<GameFormat> gameFormat;
    std::unique_ptr<WorldEditing> (*editing)(const KindRules& rules) = nullptr;
};

/// A kind describes itself with this, in terms of its own rules.
template <class Rules>
struct KindParts {
    struct OwnTable {
        const char* id;
        Table (*build)(const Rules& rules, const Sections& project);
    };

    /// Also the key of its section in a project.
    const char* id;
    Rules (*read)(const Reader& section);
    std::shared_ptr<const MapKind> (*makeKind)(std::shared_ptr<const Rules> rules);
    /// For a world with village sites: the classes of tile that can give a biome points.
    std::vector<TileClass> (*settlementGround)(const Rules& rules) = nullptr;
    std::vector<OwnTable> tables;
    std::vector<KindEntries> entries;
    std::optional<KindAdditions> additions;
    /// Its section as JSON, if the default project has none.
    std::string_view defaults;
    std::optional<GameFormat> gameFormat;
    /// For a kind whose maps can be changed by hand as worlds.
    std::unique_ptr<WorldEditing> (*editing)(const KindRules& rules) = nullptr;

    KindModule erased() const {
        KindModule erased{id, defaults,
                          [readRules = read](const Reader& in) {
                              return KindRules(std::make_shared<const Rules>(readRules(in)));
                          },
                          [make = makeKind](const KindRules& rules) { return make(rules.as<Rules>()); }};
        erased.entries = entries;
        erased.additions = additions;
        erased.gameFormat = gameFormat;
        erased.editing = editing;
        if (settlementGround != nullptr) {
            erased.settlementGround = [ground = settlementGround](const KindRules& rules) {
                return ground(*rules.as<Rules>());
            };
        }
        for (const OwnTable& table : tables) {
            erased.tables.push_back({table.id, [table](const KindRules& rules, const Sections& project) {
                                         return table.build(*rules.as<Rules>(), project);
                                     }});
        }
        return erased;
    }
};

} // namespace lw
