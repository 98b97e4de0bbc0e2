#include "core/balance/notes/english.h"
#include "core/balance/notes/fields.h"
#include "core/balance/notes/writers.h"
#include "core/base/ids.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lw::notes {
namespace {

enum class Detail { Values, None };

struct Unseen {
    const char* pattern;
    /// What it is called and counted as. What starts with "the" isn't counted.
    const char* noun;
    /// Whether a line says what it was and is.
    Detail detail = Detail::None;
};

// What players can't see. Anything that isn't here is told to them, so that nothing new goes missing.
// clang-format off
constexpr Unseen unseenPlaces[] = {
    {"checks.*", "check"}, {"checks", "check"}, {"bookmarks", "the bookmarks"}, {"options.*", "option"},
    {"options", "option"}, {"cell_notes", "the notes on values"}, {"workbook", "the workbook link"},
    {"tile_meanings", "the names of tiles"}, {"game_generator", "the generator command"}, {"founding.order", "the build order"},
    {"village.layouts.*", "layout"}, {"village.balance.accepted", "the accepted findings"},
    {"village.balance.spread_limit", "spread limit", Detail::Values},
    {"realm.planning.baskets.*.goods.*", "basket amount", Detail::Values}, {"realm.planning.baskets.*", "basket"},
    {"*.*.*.color", "colour", Detail::Values}, {"village.biomes.*.ground", "ground colour", Detail::Values},
    {"village.*.*.art", "art setting", Detail::Values}, {"village.terrains.*.symbol", "symbol", Detail::Values},
    {"village.terrains.*.slider", "slider range", Detail::Values}, {"village.terrains.*.also_called", "alias list", Detail::Values},
    {"village.steps.*.name", "step name", Detail::Values}, {"village.steps.*.stage", "stage", Detail::Values},
    {"*.*.*.game_id", "game id", Detail::Values}, {"*.*.*.file_id", "file id", Detail::Values},
    {"classic.terrains.*.f5", "file code", Detail::Values}, {"classic.terrains.*.special.f5", "file code", Detail::Values},
    {"classic.terrains.*.f6", "file code", Detail::Values}, {"classic.terrains.*.special.f6", "file code", Detail::Values},
    {"classic.generator.continent_size", "smallest measured continent", Detail::Values},
    {"hex.grounds.*.name", "ground name", Detail::Values}, {"hex.wonders.*.variants.*.name", "rule name", Detail::Values},
    {"worlds.*.annotations", "annotation list"}, {"hex.expansions_listed", "the list of expansions"},
    {"own_columns.*.*.name", "column name", Detail::Values}, {"own_columns.*.*.type", "column type", Detail::Values},
};
// clang-format on

std::string cameOrWentInWords(const Versions& versions, const JsonPath& path) {
    return versions.before.find(path) == nullptr  ? "added"
           : versions.after.find(path) == nullptr ? "removed"
                                                  : "changed";
}

Line wholeThingLine(const Versions& versions, const JsonPath& path, const std::string& noun) {
    const bool named = versions.find(path / "name") != nullptr;
    const std::string fate = noun.starts_with("the ") ? "changed" : cameOrWentInWords(versions, path);
    return {Topic::Designers, {named ? versions.nameAt(path) : "", noun + ' ' + fate}, noun};
}

/// A studio's own column is for players only in its numbers, since its text may be a private remark.
bool isOwnRemark(const ValueChange& change) {
    const auto isNumber = [](const auto& value) { return value && value->is_number(); };
    return prefixLike("own_columns", change.path) && !isNumber(change.from) && !isNumber(change.to);
}

/// The terrain's own line tells of it.
bool followsTerrainsName(const Versions& versions, const JsonPath& path) {
    const auto isCalledAfterIt = [&](const Project& project) {
        const village::Rules& rules = project.village();
        const village::Step* step = findById(rules.steps, path.parent().lastKey());
        return step != nullptr && step->name == rules.terrains[step->terrain()].name;
    };
    return isLike("village.steps.*.name", path) && isCalledAfterIt(versions.before) &&
           isCalledAfterIt(versions.after);
}

Line markLine(const Versions& versions, Field field) {
    const bool assumed = versions.after.isAssumed(field.path) && !versions.before.isAssumed(field.path);
    const std::string label = field.sentence.empty() ? field.words.column : versions.wordAt(field.path);
    return {Topic::Designers,
            {field.words.row, label + (assumed ? " marked as assumed" : " confirmed")},
            "assumed mark"};
}

} // namespace

void tellDesigners(const Versions& versions, Changes& changes, Lines& lines) {
    FieldReader reader(versions);
    std::set<JsonPath> told;
    std::erase_if(changes, [&](const ValueChange& change) {
        const bool onlyMarks = change.from && change.to && *change.from == *change.to;
        if (!onlyMarks && followsTerrainsName(versions, change.path)) {
            return true;
        }
        for (const auto& [pattern, noun, detail] : unseenPlaces) {
            const auto place = prefixLike(pattern, change.path);
            if (place && detail == Detail::Values && !onlyMarks) {
                Field field = reader.read(change);
                const bool ofGood = isLike("realm.planning.baskets.*.goods.*", change.path);
                field.words.column = ofGood ? versions.wordAt(change.path) + " in the basket" : noun;
                lines.push_back({Topic::Designers, {field.words.row, field.text()}, noun});
                return true;
            }
            if (place && !onlyMarks) {
                if (told.insert(*place).second) {
                    lines.push_back(wholeThingLine(versions, *place, noun));
                }
                return true;
            }
        }
        if (onlyMarks) {
            lines.push_back(markLine(versions, reader.read(change)));
        } else if (isLike("own_columns.*.*", change.path)) {
            lines.push_back(wholeThingLine(versions, change.path, "own column"));
        } else if (isOwnRemark(change)) {
            const Field field = reader.read(change);
            lines.push_back({Topic::Designers, {field.words.row, field.text()}, "own value"});
        } else if (const auto world = prefixLike("worlds.*", change.path);
                   world && change.path != *world / "name") {
            if (told.insert(*world).second) {
                lines.push_back({Topic::Other, {versions.nameAt(*world), "this map has been edited"}});
            }
        } else {
            return false;
        }
        return true;
    });
}

void tellRenames(const Versions& versions, const std::vector<JsonPath>& moved, Changes& changes,
                 Lines& lines) {
    std::set<JsonPath> renamed;
    std::erase_if(changes, [&](const ValueChange& change) {
        const std::string key = change.path.lastKey();
        if ((key != "name" && key != "short_name") || !change.from || !change.to ||
            !change.from->is_string() || !change.to->is_string()) {
            return false;
        }
        const PatchNote note{change.from->get<std::string>(), "now called " + change.to->get<std::string>()};
        // A biome's two names are one edit.
        if (renamed.insert(change.path.parent()).second) {
            lines.push_back({Topic::Renamed, note});
        } else if (lines.back().note != note) {
            lines.back().note.text += fmt::format(" ({} for short)", change.to->get<std::string>());
        }
        return true;
    });
    for (const JsonPath& entry : moved) {
        const bool sameName =
            versions.before.find(entry / "name") != nullptr && versions.find(entry / "name") != nullptr &&
            withoutAssumedMark(*versions.before.find(entry / "name")) == *versions.find(entry / "name");
        if (sameName && !renamed.contains(entry)) {
            lines.push_back({Topic::Designers,
                             {versions.nameAt(entry), fmt::format("id now “{}”", entry.lastKey())},
                             "id"});
        }
    }
}

} // namespace lw::notes
