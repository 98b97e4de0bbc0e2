#include "core/balance/notes/english.h"
#include "core/balance/notes/entry_words.h"
#include "core/balance/notes/renames.h"
#include "core/balance/notes/wording.h"
#include "core/balance/notes/writers.h"
#include "core/base/ids.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lw::notes {
namespace {

/// Whether it is an entry for players that came or went.
bool isEntryChange(const ValueChange& change) {
    const auto& held = change.to ? change.to : change.from;
    if ((change.from && change.to) || !isEntry(change.path, *held) || wordingOf(change.path) != nullptr) {
        return false;
    }
    constexpr std::array unseen{
        "checks",     "options",  "own_columns",   "village.layouts", "realm.planning.baskets",
        "cell_notes", "workbook", "tile_meanings", "game_generator"};
    return std::ranges::none_of(
        unseen, [&](const char* place) { return prefixLike(place, change.path).has_value(); });
}

Json plainJsonAt(const Json& root, const JsonPath& path) {
    const Json* value = findJson(root, path);
    return value != nullptr ? withoutAnyMarks(*value) : Json();
}

/// The older project as the editor leaves it when it removes what the newer one lacks.
class Remainder {
public:
    explicit Remainder(const Versions& versions) : versions_(versions), json_(versions.before.json()) {}

    /// Says what players lose with it.
    std::string remove(EntryKind kind, const std::string& id) {
        const JsonPath path = entriesPath(kind) / id;
        const Json village = json_.at("village");
        if (kind != EntryKind::Terrain) {
            eraseEntry(json_, kind, id);
        } else if (const auto shrunk = withoutTerrain(id)) {
            json_ = shrunk->json();
        }
        std::vector<std::string> gone;
        std::vector<std::string> changed;
        for (const village::Building& building : versions_.before.village().buildings) {
            const Json* old = findJson(village, "buildings." + building.id);
            const Json* now = findJson(json_, buildingPath(building));
            const bool stays = versions_.after.find(buildingPath(building)) != nullptr;
            if (old != nullptr && buildingPath(building) != path &&
                (now == nullptr ? !stays : stays && *old != *now)) {
                (now == nullptr ? gone : changed).push_back(pluralOf(building.name, "building"));
            }
        }
        const std::string users =
            changed.size() > 4 ? counted(std::ssize(changed), "building") : listInWords(changed);
        return memberNoun(path.parent()) + " removed" +
               (gone.empty() ? "" : ", along with " + listInWords(gone)) +
               (changed.empty() ? "" : fmt::format("; {} no longer need it", users));
    }

    bool has(const JsonPath& path) const { return findJson(json_, path) != nullptr; }

    /// Leaves of the change only what the removals don't explain. False if that is nothing.
    bool narrow(ValueChange& change) const {
        const Json left = plainJsonAt(json_, change.path);
        if (left == (change.from ? *change.from : Json())) {
            return true;
        }
        if (left == (change.to ? *change.to : Json())) {
            return false;
        }
        if (left.is_array()) {
            change.from = std::make_shared<const Json>(left);
        }
        return true;
    }

private:
    /// Terrains come first, so the JSON is still that of `shrunk_`.
    Result<Project> withoutTerrain(const std::string& id) {
        auto shrunk = removeEntry(shrunk_, EntryKind::Terrain, id).and_then([&](const Removal& removal) {
            return shrunk_.with(removal.edits);
        });
        shrunk_ = shrunk.value_or(shrunk_);
        return shrunk;
    }

    const Versions& versions_;
    Json json_;
    Project shrunk_ = versions_.before;
};

void tellRemoved(const Versions& versions, Changes& changes, Lines& lines) {
    std::set<JsonPath> removed;
    for (const ValueChange& change : changes) {
        if (!change.to && isEntry(change.path, *change.from)) {
            removed.insert(change.path);
        }
    }
    if (removed.empty()) {
        return;
    }
    Remainder remainder(versions);
    std::set<JsonPath> told;
    for (const EntryKind kind : everyEntryKind()) {
        for (const std::string& id : entryIds(versions.before, kind)) {
            if (const JsonPath path = entriesPath(kind) / id; removed.contains(path) && remainder.has(path)) {
                const std::string text = remainder.remove(kind, id);
                lines.push_back({kind == EntryKind::Basket ? Topic::Designers : Topic::Removed,
                                 {versions.nameAt(path), text},
                                 kind == EntryKind::Basket ? "basket" : ""});
                told.insert(path);
            }
        }
    }
    Changes left;
    for (ValueChange& change : changes) {
        // Notes and options follow their entries.
        const bool follows =
            !told.empty() && !change.to &&
            (prefixLike("cell_notes", change.path) || prefixLike("options.*.*", change.path));
        if (told.contains(change.path) || follows || !remainder.narrow(change)) {
            continue;
        }
        if (!change.to && isEntryChange(change)) {
            lines.push_back({Topic::Removed,
                             {versions.nameAt(change.path), memberNoun(change.path.parent()) + " removed"}});
        } else {
            left.push_back(std::move(change));
        }
    }
    changes = std::move(left);
}

/// Whether the change only makes room for new entries: their multipliers, their places in lists.
bool followsFromAdded(const Versions& versions, const std::set<JsonPath>& added, const ValueChange& change) {
    const auto isNew = [&](const JsonPath& holder, const std::string& id) {
        return added.contains(versions.entryMeant(holder, id).value_or(JsonPath()));
    };
    for (const char* pattern :
         {"village.biomes.*.productivity.*", "village.biomes.*.terrain.*", "village.biomes.*.steps.*",
          "realm.spawns.*.biomes.*", "realm.sites.*.ground.*.points.*", "own_columns.*.*.values.*"}) {
        if (const auto place = prefixLike(pattern, change.path)) {
            return isNew(place->parent(), place->lastKey());
        }
    }
    if (change.from && change.to &&
        (isLike("village.step_order", change.path) || isLike("village.steps.*.biomes", change.path))) {
        Json rest = Json::array();
        std::ranges::copy_if(*change.to, std::back_inserter(rest), [&](const Json& id) {
            return !id.is_string() || !isNew(change.path, id.get<std::string>());
        });
        return rest == *change.from && rest != *change.to;
    }
    return !change.from && isLike("village.terrains.*.symbol", change.path);
}

/// A step brings its terrains with it.
bool isPaintedByAdded(const Versions& versions, const std::set<JsonPath>& added, const JsonPath& path) {
    const village::Rules& rules = versions.after.village();
    const auto terrain =
        isLike("village.terrains.*", path) ? rules.terrains.find(path.lastKey()) : std::nullopt;
    return terrain && std::ranges::any_of(rules.steps, [&](const village::Step& step) {
               return added.contains(stepPath(step)) && step.painted().contains(indexOf(*terrain));
           });
}

void tellAdded(const Versions& versions, Changes& changes, Lines& lines) {
    std::set<JsonPath> added;
    for (const ValueChange& change : changes) {
        if (!change.from && isEntryChange(change)) {
            added.insert(change.path);
        }
    }
    Lines fresh;
    std::erase_if(changes, [&](const ValueChange& change) {
        if (!added.contains(change.path)) {
            return !added.empty() && followsFromAdded(versions, added, change);
        }
        if (isLike("village.biomes.*", change.path)) {
            const std::string& name = findById(versions.after.village().biomes, change.path.lastKey())->name;
            lines.push_back({Topic::Added, {name, newEntryInWords(versions, change.path)}});
        } else if (!isPaintedByAdded(versions, added, change.path)) {
            fresh.push_back({Topic::Added,
                             {versions.nameAt(change.path), newEntryInWords(versions, change.path)},
                             isLike("village.steps.*", change.path) ? "steps" : ""});
        }
        return true;
    });
    std::ranges::move(fresh, std::back_inserter(lines));
}

} // namespace

void tellAddedAndRemoved(const Versions& versions, Changes& changes, Lines& lines) {
    tellRemoved(versions, changes, lines);
    tellAdded(versions, changes, lines);
}

} // namespace lw::notes
