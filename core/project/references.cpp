#include "core/project/references.h"

#include "core/base/text.h"
#include "core/kinds/village/steps/mentions.h"
#include "core/project/kinds.h"
#include "core/project/own_columns.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace lw {
namespace {

enum class Mention { Key, Value, Word };

/// What becomes of a place when the entry that it mentions is removed.
enum class Fate { Erase, EraseParent, NullParent, EmptyList, Stay, EraseBuilding };

struct Reference {
    EntryKind kind;
    /// A star stands for every member or item.
    std::string pattern;
    Mention mention;
    Fate fate;
    /// Tells the designer of that fate, with {} for the owner's name; null if it goes without saying.
    const char* consequence = nullptr;
    /// What stands before the id in a word.
    std::string prefix;
};

constexpr const char* checkGoes = "The check \"{}\" is removed.";
const Reference clippingChecks{EntryKind::Terrain, "checks.*.where", Mention::Word,
                               Fate::EraseParent,  checkGoes,        "clipped."};

// Every place in a project that mentions an entry. A part of the format that refers to one adds a line.
// Steps, site rules and paint mention terrains in more ways than a line can say: see
// village/steps/mentions.h.
// clang-format off
const Reference references[] = {
    {EntryKind::Biome, "realm.spawns.*.biomes.*", Mention::Key, Fate::Erase, "{} no longer spawns there."},
    {EntryKind::Biome, "realm.sites.*.ground.*.points.*", Mention::Key, Fate::Erase},
    {EntryKind::Biome, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes, "biome_share."},
    {EntryKind::Biome, "checks.*.biome", Mention::Value, Fate::EraseParent, checkGoes},
    {EntryKind::Biome, "checks.*.guard", Mention::Word, Fate::EraseParent, checkGoes},
    {EntryKind::Biome, "bookmarks.*.biome", Mention::Value, Fate::EraseParent, "The bookmark {} is removed."},
    {EntryKind::Biome, "village.balance.accepted.*.biome", Mention::Value, Fate::EraseParent},
    {EntryKind::Biome, "village.layouts.*.biome", Mention::Value, Fate::EraseParent, "The layout \"{}\" is removed."},
    {EntryKind::Good, "village.biomes.*.productivity.*", Mention::Key, Fate::Erase},
    {EntryKind::Good, "village.buildings.*.output", Mention::Value, Fate::EraseBuilding, "{}, which makes it, is removed."},
    {EntryKind::Good, "village.buildings.*.inputs.*", Mention::Key, Fate::Erase, "{} loses it as an input."},
    {EntryKind::Good, "village.buildings.*.boost.good", Mention::Value, Fate::NullParent, "{} loses its boost."},
    {EntryKind::Good, "village.buildings.*.by_products.*", Mention::Key, Fate::Erase, "{} loses it as a by-product."},
    {EntryKind::Good, "village.buildings.*.upkeep.*", Mention::Key, Fate::Erase, "{} loses it as upkeep."},
    {EntryKind::Good, "village.buildings.*.build_cost.*", Mention::Key, Fate::Erase, "Build costs no longer include it."},
    {EntryKind::Good, "village.placement.civic.*.upkeep.*", Mention::Key, Fate::Erase, "{} loses it as upkeep."},
    {EntryKind::Good, "village.placement.civic.*.build_cost.*", Mention::Key, Fate::Erase, "Build costs no longer include it."},
    {EntryKind::Good, "village.modifier_sets.*.goods.*", Mention::Key, Fate::Erase, "The modifier set \"{}\" loses its factor."},
    {EntryKind::Good, "checks.*.guard", Mention::Word, Fate::EraseParent, checkGoes},
    {EntryKind::Good, "village.balance.accepted.*.good", Mention::Value, Fate::EraseParent},
    {EntryKind::Good, "realm.planning.foods.*", Mention::Key, Fate::Erase},
    {EntryKind::Good, "realm.planning.baskets.*.goods.*", Mention::Key, Fate::Erase, "The basket \"{}\" loses it."},
    {EntryKind::Good, "workbook.names.good.*.is", Mention::Value, Fate::EraseParent},
    {EntryKind::Biome, "workbook.names.biome.*.is", Mention::Value, Fate::EraseParent},
    {EntryKind::Building, "workbook.names.building.*.is", Mention::Value, Fate::EraseParent},
    {EntryKind::Good, "founding.stock.*", Mention::Key, Fate::Erase},
    {EntryKind::Building, "founding.order.*", Mention::Value, Fate::Erase, "It is taken out of the build order."},
    {EntryKind::Basket, "checks.*.guard", Mention::Word, Fate::EraseParent, checkGoes, "baskets."},
    {EntryKind::Basket, "checks.*.guard", Mention::Word, Fate::EraseParent, checkGoes},
    {EntryKind::Building, "checks.*.guard", Mention::Word, Fate::EraseParent, checkGoes},
    {EntryKind::Building, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes, "sites."},
    {EntryKind::Building, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes, "capacity."},
    {EntryKind::Building, "village.layouts.*.buildings.*.building", Mention::Value, Fate::EraseParent,
     "It is taken out of the layout \"{}\"."},
    {EntryKind::Biome, "village.steps.*.biomes.*", Mention::Value, Fate::Erase, "The step \"{}\" no longer runs there."},
    {EntryKind::Biome, "village.steps.*.biomes", Mention::Value, Fate::EmptyList, "The step \"{}\" no longer runs there."},
    {EntryKind::Step, "village.step_order.*", Mention::Value, Fate::Erase},
    {EntryKind::Step, "village.biomes.*.steps.*", Mention::Key, Fate::Erase},
    {EntryKind::Step, "checks.*.guard", Mention::Word, Fate::EraseParent, checkGoes, "steps."},
    {EntryKind::Terrain, "village.terrain_roles.*", Mention::Value, Fate::Erase, "Farms gain nothing from the ground."},
    {EntryKind::Terrain, "village.biomes.*.terrain.*", Mention::Key, Fate::Erase},
    {EntryKind::Terrain, "game_art.village.tiles.terrain.*", Mention::Key, Fate::Erase},
    {EntryKind::Terrain, "game_art.village.biomes.*.tiles.terrain.*", Mention::Key, Fate::Erase},
    {EntryKind::Biome, "game_art.village.biomes.*", Mention::Key, Fate::Erase},
    {EntryKind::Building, "game_art.village.buildings.*", Mention::Key, Fate::Erase},
    {EntryKind::Terrain, "tile_meanings.*.*", Mention::Value, Fate::Erase},
    {EntryKind::Terrain, "game_generator.tiles.*", Mention::Key, Fate::Erase, "The game's tiles for it have no terrain."},
    {EntryKind::Terrain, "checks.*.guard", Mention::Word, Fate::EraseParent, checkGoes},
    {EntryKind::Terrain, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes},
    {EntryKind::Terrain, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes, "distance."},
    {EntryKind::Terrain, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes, "walk."},
    {EntryKind::Terrain, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes, "cut_off."},
    {EntryKind::Terrain, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes, "covered."},
    clippingChecks,
};
// clang-format on

/// Functions of a guard whose arguments are a biome and a terrain, which may share its id with a good.
constexpr std::array terrainFunctions{"terrain", "clumps", "threshold"};

/// Those that take a basket.
constexpr std::array planFunctions{"baskets", "held", "lost"};

Json& unmarked(Json& value) {
    return isAssumed(value) ? value.front() : value;
}

Json& valueAt(Json& root, const JsonPath& path) {
    return unmarked(const_cast<Json&>(*findJson(root, path)));
}

/// Where the entry's id stands in a path into the project, which a guard may use as a number.
std::optional<std::size_t> offsetInPath(const std::string& word, EntryKind kind, const std::string& id) {
    std::vector<std::string> holders{entriesPath(kind).lastKey()};
    if (word.starts_with(ownColumnsKey)) {
        const bool isOwn = word.starts_with(fmt::format("{}.{}.", ownColumnsKey, tableOfEntries(kind)));
        return isOwn && word.ends_with(".values." + id) ? std::optional(word.size() - id.size())
                                                        : std::nullopt;
    }
    if (kind == EntryKind::Good) {
        holders.insert(holders.end(),
                       {"productivity", "inputs", "foods", "by_products", "upkeep", "build_cost"});
    }
    if (kind == EntryKind::Terrain) {
        holders.emplace_back("terrain");
    }
    if ((kind == EntryKind::Terrain || kind == EntryKind::Step) && !word.starts_with("village.")) {
        return std::nullopt;
    }
    for (const std::string& holder : holders) {
        if (const std::size_t found = (word + '.').find(fmt::format(".{}.{}.", holder, id));
            found != std::string::npos) {
            return found + holder.size() + 2;
        }
    }
    return std::nullopt;
}

/// Where the entry's id stands in an expression as a whole word, last first.
std::vector<std::size_t> wordOffsets(const std::string& text, const Reference& reference,
                                     const std::string& id) {
    constexpr std::string_view wordLetters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";
    std::vector<std::size_t> offsets;
    std::string function;
    for (std::size_t start = text.find_first_of(wordLetters); start != std::string::npos;) {
        const std::size_t end = std::min(text.find_first_not_of(wordLetters, start), text.size());
        const std::string word = text.substr(start, end - start);
        // In a guard, a terrain is the first argument of its functions and nothing else.
        const bool isTerrain = std::ranges::count(terrainFunctions, function) > 0 &&
                               trim(std::string_view(text).substr(0, start)).ends_with('(');
        const bool meant = reference.kind == EntryKind::Terrain
                               ? isTerrain || reference.pattern.ends_with("where")
                           : reference.kind == EntryKind::Basket
                               ? std::ranges::count(planFunctions, function) > 0 || !reference.prefix.empty()
                               : !isTerrain;
        if (trim(std::string_view(text).substr(end)).starts_with('(')) {
            function = word;
        } else if (word == reference.prefix + id && meant) {
            offsets.insert(offsets.begin(), end - id.size());
        } else if (const auto inPath = offsetInPath(word, reference.kind, id)) {
            offsets.insert(offsets.begin(), start + *inPath);
        }
        start = text.find_first_of(wordLetters, end);
    }
    return offsets;
}

/// The places that mention the id in this way, in file order.
std::vector<JsonPath> mentionsOf(const Json& root, const Reference& reference, const std::string& id) {
    std::vector<JsonPath> places{JsonPath()};
    for (const std::string& key : JsonPath(reference.pattern).keys()) {
        std::vector<JsonPath> below;
        for (const JsonPath& place : places) {
            const Json* value = findJson(root, place);
            if (key != "*") {
                below.push_back(place / key);
            } else if (value != nullptr && withoutAssumedMark(*value).is_structured()) {
                for (const auto& member : withoutAssumedMark(*value).items()) {
                    below.push_back(place / member.key());
                }
            }
        }
        places = std::move(below);
    }
    std::erase_if(places, [&](const JsonPath& place) {
        if (reference.mention == Mention::Key) {
            return place.lastKey() != id;
        }
        const Json* value = findJson(root, place);
        if (value == nullptr || !withoutAssumedMark(*value).is_string()) {
            return true;
        }
        // Other kinds of map have metrics named like terrains.
        if (const Json* kind = findJson(root, place.parent() / "kind");
            reference.kind == EntryKind::Terrain && place.lastKey() == "where" &&
            withoutAssumedMark(*kind) != "village") {
            return true;
        }
        const auto text = withoutAssumedMark(*value).get<std::string>();
        return reference.mention == Mention::Value ? text != id : wordOffsets(text, reference, id).empty();
    });
    return places;
}

void changeKey(Json& object, const std::string& from, const std::string& to) {
    Json changed = Json::object();
    for (const auto& member : object.items()) {
        changed[member.key() == from ? to : member.key()] = member.value();
    }
    object = std::move(changed);
}

void eraseAt(Json& root, const JsonPath& path) {
    Json& parent = valueAt(root, path.parent());
    if (parent.is_array()) {
        parent.erase(std::stoul(path.lastKey()));
    } else {
        parent.erase(path.lastKey());
    }
}

/// The name of the nearest thing above the place that has one.
std::string ownerName(const Json& root, const JsonPath& place) {
    for (JsonPath owner = place.parent(); !owner.empty(); owner = owner.parent()) {
        if (const Json* name = findJson(root, owner / "name"); name != nullptr && name->is_string()) {
            return name->get<std::string>();
        }
        if (const Json* seed = findJson(root, owner / "seed"); seed != nullptr && seed->is_string()) {
            return "of seed " + seed->get<std::string>();
        }
    }
    return place.parent().text();
}

void eraseMentions(Json& root, const Reference& reference, const std::string& id,
                   std::vector<std::string>& consequences) {
    const std::vector<JsonPath> places = mentionsOf(root, reference, id);
    for (const JsonPath& place : reference.consequence != nullptr ? places : std::vector<JsonPath>()) {
        consequences.push_back(fmt::format(fmt::runtime(reference.consequence), ownerName(root, place)));
    }
    // Backwards, so that erasing a list's item moves none of those still to come.
    for (const JsonPath& place : std::views::reverse(places)) {
        if (reference.fate == Fate::EraseBuilding) {
            std::ranges::move(eraseEntry(root, EntryKind::Building, place.parent().lastKey()),
                              std::back_inserter(consequences));
        } else if (reference.fate == Fate::NullParent) {
            valueAt(root, place.parent()) = nullptr;
        } else if (reference.fate == Fate::EmptyList) {
            valueAt(root, place) = Json::array();
        } else if (reference.fate != Fate::Stay) {
            eraseAt(root, reference.fate == Fate::Erase ? place : place.parent());
        }
    }
}

constexpr std::size_t namedEntryKinds = static_cast<std::size_t>(EntryKind::Step) + 1;

std::vector<EntriesOfKind> entriesOfAllKinds() {
    std::vector<EntriesOfKind> all;
    for (const KindModule& kind : kindModules()) {
        for (const KindEntries& entries : kind.entries) {
            all.push_back({kind.id, &entries});
        }
    }
    return all;
}

std::vector<Reference> referencesTo(EntryKind kind) {
    std::vector<Reference> found;
    if (const std::string table = tableOfEntries(kind); !table.empty()) {
        found.push_back(
            {kind, fmt::format("{}.{}.*.values.*", ownColumnsKey, table), Mention::Key, Fate::Erase});
    }
    if (const auto own = entriesOfKind(kind)) {
        found.push_back({kind, "checks.*.where", Mention::Word, Fate::EraseParent, checkGoes,
                         std::string(own->entries->noun) + '.'});
        found.push_back({kind, fmt::format("game_art.{}.tiles.{}.*", own->kind, own->entries->noun),
                         Mention::Key, Fate::Erase});
        // An edited world has a layer named after them. It keeps one that is removed, as a file would.
        for (const char* part : {"original.tiles", "paint"}) {
            found.push_back({kind, fmt::format("worlds.*.{}.{}.*", part, own->entries->noun), Mention::Word,
                             Fate::Stay, "The world \"{}\" keeps it, without yields."});
        }
    }
    std::ranges::copy_if(references, std::back_inserter(found),
                         [kind](const Reference& each) { return each.kind == kind; });
    return found;
}

} // namespace

EntryKind entriesCalled(std::string_view noun) {
    const std::vector<EntriesOfKind> all = entriesOfAllKinds();
    const auto found =
        std::ranges::find(all, noun, [](const EntriesOfKind& each) { return each.entries->noun; });
    return static_cast<EntryKind>(namedEntryKinds + (found - all.begin()));
}

std::optional<EntriesOfKind> entriesOfKind(EntryKind kind) {
    const auto index = static_cast<std::size_t>(kind);
    return index < namedEntryKinds ? std::nullopt
                                   : std::optional(entriesOfAllKinds().at(index - namedEntryKinds));
}

JsonPath entriesPath(EntryKind kind) {
    if (const auto own = entriesOfKind(kind)) {
        return own->entries->path;
    }
    constexpr std::array paths{"village.biomes",        "village.goods",          "village.buildings",
                               "village.modifier_sets", "realm.planning.baskets", "village.terrains",
                               "village.steps"};
    return JsonPath(paths[static_cast<std::size_t>(kind)]);
}

std::string entryNoun(EntryKind kind) {
    if (const auto own = entriesOfKind(kind)) {
        return own->entries->noun;
    }
    constexpr std::array nouns{"biome", "good", "building", "modifier set", "basket", "terrain", "step"};
    return nouns[static_cast<std::size_t>(kind)];
}

void changeEntryId(Json& root, EntryKind kind, const std::string& from, const std::string& to) {
    if (kind == EntryKind::Terrain) {
        village::renameTerrainMentions(root, from, to);
    }
    changeKey(valueAt(root, entriesPath(kind)), from, to);
    for (const Reference& reference : referencesTo(kind)) {
        for (const JsonPath& place : mentionsOf(root, reference, from)) {
            if (reference.mention == Mention::Key) {
                changeKey(valueAt(root, place.parent()), from, to);
            } else if (reference.mention == Mention::Value) {
                valueAt(root, place) = to;
            } else {
                auto& text = valueAt(root, place).get_ref<std::string&>();
                for (const std::size_t offset : wordOffsets(text, reference, from)) {
                    text.replace(offset, from.size(), to);
                }
            }
        }
    }
}

std::vector<std::string> eraseChecksOfClipping(Json& root, const std::string& terrain) {
    std::vector<std::string> consequences;
    eraseMentions(root, clippingChecks, terrain, consequences);
    return consequences;
}

std::vector<std::string> eraseEntry(Json& root, EntryKind kind, const std::string& id) {
    std::vector<std::string> consequences;
    if (kind == EntryKind::Terrain) {
        village::TerrainLoss loss = village::eraseTerrainMentions(root, id);
        consequences = std::move(loss.consequences);
        for (const std::string& step : loss.steps) {
            std::ranges::move(eraseEntry(root, EntryKind::Step, step), std::back_inserter(consequences));
        }
    }
    eraseAt(root, entriesPath(kind) / id);
    for (const Reference& reference : referencesTo(kind)) {
        eraseMentions(root, reference, id, consequences);
    }
    // A layout may hold a building many times.
    consequences.erase(std::unique(consequences.begin(), consequences.end()), consequences.end());
    return consequences;
}

} // namespace lw
