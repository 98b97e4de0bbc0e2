#include "core/balance/notes/versions.h"

#include "core/balance/notes/english.h"
#include "core/project/references.h"

#include <nlohmann/json.hpp>

namespace lw::notes {
namespace {

struct IdHolders {
    /// The keys that hold ids, between spaces.
    std::string_view keys;
    /// What they are ids of. After a dot, it is in the holder's own section.
    std::string_view collection;
};

constexpr IdHolders idHolders[] = {
    {" productivity inputs by_products upkeep build_cost goods foods stock output good ", "village.goods"},
    {" biomes biome points ", "village.biomes"},
    {" steps step_order ", "village.steps"},
    {" order ", "village.buildings"},
    {" terrain outcrop bridge around to over open_ground meadow_bonus becomes ages_into ", ".terrains"},
    {" terrain elevation ", ".tiles"},
    {" grounds offshore fallback_grounds ", ".grounds"}};

std::vector<JsonPath> collectionsMeant(const JsonPath& holder) {
    const std::vector<std::string> keys = holder.keys();
    if (isLike("realm.sites.*.ground", holder)) {
        return {JsonPath(keys[2]) / "terrains", JsonPath(keys[2]) / "tiles"};
    }
    if (isLike("own_columns.*.*.values", holder)) {
        const std::string& table = keys[1];
        const std::size_t dash = table.find('-');
        return {dash != std::string::npos ? JsonPath(table.substr(0, dash)) / table.substr(dash + 1)
                : table == "civic"        ? JsonPath("village.placement.civic")
                : table == "modifiers"    ? entriesPath(EntryKind::ModifierSet)
                                          : JsonPath("village") / table};
    }
    if (holder.lastKey() == "variant") {
        return {holder.parent() / "variants"};
    }
    std::vector<JsonPath> collections;
    const std::string key = ' ' + holder.lastKey() + ' ';
    for (const auto& [holders, collection] : idHolders) {
        if (holders.find(key) != std::string_view::npos) {
            collections.emplace_back((collection.starts_with('.') ? keys.front() : "") +
                                     std::string(collection));
        }
    }
    return collections;
}

std::optional<std::string> writtenName(const Versions& versions, const JsonPath& path) {
    for (const char* key : {"short_name", "name"}) {
        if (const Json* name = versions.find(path / key); name != nullptr && name->is_string()) {
            return name->get<std::string>();
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<JsonPath> prefixLike(std::string_view pattern, const JsonPath& path) {
    const std::string& text = path.text();
    std::size_t position = 0;
    for (const char letter : pattern) {
        if (letter == '*' && position < text.size()) {
            position = std::min(text.find('.', position), text.size());
        } else if (position < text.size() && text[position] == letter) {
            ++position;
        } else {
            return std::nullopt;
        }
    }
    return position == text.size() || text[position] == '.'
               ? std::optional(JsonPath(text.substr(0, position)))
               : std::nullopt;
}

bool isLike(std::string_view pattern, const JsonPath& path) {
    return prefixLike(pattern, path) == path;
}

const Json* Versions::find(const JsonPath& path) const {
    const Json* value = after.find(path);
    value = value != nullptr ? value : before.find(path);
    return value != nullptr ? &withoutAssumedMark(*value) : nullptr;
}

std::optional<JsonPath> Versions::entryMeant(const JsonPath& holder, const std::string& id) const {
    for (const JsonPath& collection : collectionsMeant(holder)) {
        if (!id.empty() && find(collection / id) != nullptr) {
            return collection / id;
        }
    }
    return std::nullopt;
}

std::string Versions::nameAt(const JsonPath& path) const {
    const JsonPath entry = entryMeant(path.parent(), path.lastKey()).value_or(path);
    return writtenName(*this, entry).value_or(capitalised(keyInWords(path.lastKey())));
}

std::string Versions::wordAt(const JsonPath& path) const {
    const JsonPath entry = entryMeant(path.parent(), path.lastKey()).value_or(path);
    const std::optional<std::string> name = writtenName(*this, entry);
    if (!name) {
        return keyInWords(path.lastKey());
    }
    return entry.parent() == entriesPath(EntryKind::Biome) ? *name : inSentence(*name);
}

std::vector<std::string> Versions::namesIn(const JsonPath& collection) const {
    std::vector<std::string> names;
    if (const Json* entries = after.find(collection)) {
        for (const auto& entry : withoutAssumedMark(*entries).items()) {
            // What is new has a line of its own.
            if (before.find(collection / entry.key()) != nullptr) {
                names.push_back(nameAt(collection / entry.key()));
            }
        }
    }
    return names;
}

} // namespace lw::notes
