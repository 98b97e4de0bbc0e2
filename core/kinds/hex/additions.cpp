#include "core/kinds/hex/additions.h"

#include "core/base/added_keys.h"
#include "core/base/text.h"
#include "core/kinds/hex/metrics.h"

#include <nlohmann/json.hpp>

namespace lw::hexworld {
namespace {

struct EntryList {
    const char* key;
    int most;
};

constexpr std::array<EntryList, 2> expandedLists{{{"wonders", mostWonders}, {"resources", mostResources}}};

constexpr unsigned char additionBytes[] = {
#include "hex_additions.json.inc"
};

const Json& addedPart(const char* key) {
    static const Json json =
        parseJson({reinterpret_cast<const char*>(additionBytes), sizeof additionBytes}).value();
    return json[key];
}

template <class Value, class Visit>
void forEachObjectIn(Value& section, const std::string& key, Visit visit) {
    if (Value* list = objectAt(section, key)) {
        for (const auto& member : list->items()) {
            if (const Json& entry = withoutAssumedMark(member.value()); entry.is_object()) {
                visit(member.key(), const_cast<Value&>(entry));
            }
        }
    }
}

const Json& plainValueAt(const Json& object, const char* key) {
    static const Json missing;
    const auto found = object.find(key);
    return found != object.end() ? withoutAssumedMark(*found) : missing;
}

std::string plainTextAt(const Json& object, const char* key) {
    const Json& value = plainValueAt(object, key);
    return value.is_string() ? value.get<std::string>() : "";
}

bool isOfExpansion(const Json& entry) {
    return plainValueAt(withoutAssumedMark(entry), "expansion") == true;
}

bool hasGround(const Json& hex, const std::string& id) {
    const Json* grounds = objectAt(hex, "grounds");
    return grounds != nullptr && grounds->contains(id);
}

/// A size of the project's own has the counts of the standard size that is nearest in area.
const Json& sizeDefaults(const std::string& id, const Json& size) {
    const Json& all = addedPart("sizes");
    if (all.contains(id)) {
        return all[id];
    }
    const Json& width = plainValueAt(size, "width");
    const Json& height = plainValueAt(size, "height");
    const double area =
        width.is_number() && height.is_number() ? width.get<double>() * height.get<double>() : 0;
    const Json& areas = addedPart("size_areas");
    return all[std::min_element(areas.begin(), areas.end(), [area](const Json& one, const Json& other) {
                   return std::abs(one.get<double>() - area) < std::abs(other.get<double>() - area);
               }).key()];
}

/// Calls `visit(object, defaults)` for each object that has gained keys.
template <class Value, class Visit>
void forEachGrownObject(Value& section, Visit visit) {
    for (const char* key : {"generator", "score"}) {
        if (Value* object = objectAt(section, key)) {
            visit(*object, addedPart(key));
        }
    }
    forEachObjectIn(section, "sizes",
                    [&](const std::string& id, Value& size) { visit(size, sizeDefaults(id, size)); });
    forEachObjectIn(section, "wonders", [&](const std::string& /*id*/, Value& wonder) {
        visit(wonder, addedPart("every_wonder"));
    });
    forEachObjectIn(section, "resources", [&](const std::string& /*id*/, Value& resource) {
        const auto fallback = addedPart("fallback_grounds").find(plainTextAt(resource, "file_id"));
        if (fallback == addedPart("fallback_grounds").end()) {
            return visit(resource, addedPart("every_resource"));
        }
        Json defaults = addedPart("every_resource");
        std::ranges::copy_if(*fallback, std::back_inserter(defaults["fallback_grounds"]),
                             [&](const Json& ground) { return hasGround(section, ground); });
        visit(resource, defaults);
    });
}

/// The expansions' entries that fit a project: none that it has under a name of its own, and none past the
/// limit.
Json fittingExpansions(const Json& hex, const EntryList& list) {
    std::vector<std::string> taken;
    int count = 0;
    forEachObjectIn(hex, list.key, [&](const std::string& id, const Json& entry) {
        if (!isOfExpansion(entry)) {
            taken.insert(taken.end(), {id, lowerAscii(plainTextAt(entry, "file_id"))});
            ++count;
        }
    });
    Json entries = Json::object();
    const Json& standards = addedPart(list.key);
    entries.get_ref<Json::object_t&>().reserve(standards.size());
    for (const auto& standard : standards.items()) {
        const std::array names{standard.key(), lowerAscii(plainTextAt(standard.value(), "file_id"))};
        if (std::ranges::find_first_of(taken, names) != taken.end() || ++count > list.most) {
            continue;
        }
        Json& entry = entries[standard.key()] = standard.value();
        for (const auto& deposit : plainValueAt(standard.value(), "grounds").items()) {
            if (!hasGround(hex, deposit.key())) {
                entry["grounds"].erase(deposit.key());
            }
        }
    }
    return entries;
}

bool hasStandardExpansions(const Json& hex) {
    return std::ranges::all_of(expandedLists, [&hex](const EntryList& list) {
        const Json fitting = fittingExpansions(hex, list);
        auto next = fitting.begin();
        bool same = true;
        forEachObjectIn(hex, list.key, [&](const std::string& id, const Json& entry) {
            if (same && isOfExpansion(entry)) {
                same = next != fitting.end() && next.key() == id && *next++ == entry;
            }
        });
        return same && next == fitting.end();
    });
}

/// Takes the expansions' entries out of a list, and gives them.
Json takeExpansions(Json& entries) {
    Json taken = Json::object();
    Json kept = Json::object();
    for (Json* lot : {&taken, &kept}) {
        lot->get_ref<Json::object_t&>().reserve(entries.size());
    }
    for (const auto& member : entries.items()) {
        Json& lot = isOfExpansion(member.value()) ? taken : kept;
        lot[member.key()] = std::move(member.value());
    }
    entries = std::move(kept);
    return taken;
}

void addExpansions(Json& hex) {
    const bool listed = hex.contains(expansionsListedKey);
    for (const EntryList& list : expandedLists) {
        if (Json* entries = objectAt(hex, list.key)) {
            Json last = listed ? Json::object() : fittingExpansions(hex, list);
            last.update(takeExpansions(*entries));
            entries->update(last);
        }
    }
    hex.erase(expansionsListedKey);
    hex[expansionsListedKey] = true;
}

void completeSection(Json& hex) {
    addExpansions(hex);
    forEachGrownObject(hex, addMissingKeys);
}

void dropSectionDefaults(Json& hex) {
    if (hasStandardExpansions(hex)) {
        hex.erase(expansionsListedKey);
        for (const EntryList& list : expandedLists) {
            takeExpansions(*objectAt(hex, list.key));
        }
    }
    forEachGrownObject(hex, dropDefaultKeys);
}

bool usesAdditions(const Json& hex) {
    bool uses = !hasStandardExpansions(hex);
    forEachGrownObject(hex, [&uses](const Json& object, const Json& defaults) {
        uses = uses || (!hasOnlyDefaults(object, defaults) && !isOfExpansion(object));
    });
    return uses;
}

} // namespace

KindAdditions additions() {
    return {completeSection, dropSectionDefaults, usesAdditions,
            [](const KindRules& rules, std::string_view metric) {
                return isNewMetric(*rules.as<Rules>(), metric);
            }};
}

} // namespace lw::hexworld
