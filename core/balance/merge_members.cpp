#include "core/balance/merge_members.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace lw {
namespace {

/// The fields by which an item is known again, after it has been edited.
using Identity = std::vector<const char*>;

/// From the surest to the loosest; empty for a list that isn't one of things.
std::vector<Identity> identitiesIn(std::string_view list) {
    if (list == "bookmarks") {
        return {{"kind", "biome", "seed"}};
    }
    if (list == "accepted") {
        return {{"rule", "biome", "good"}};
    }
    if (list == "buildings") {
        return {{"building", "x", "y"}, {"building"}};
    }
    if (list == "annotations") {
        return {
            {"type", "text", "at", "to"}, {"type", "at", "to"}, {"type", "text", "color"}, {"type", "text"}};
    }
    if (list == "all" || list == "any") {
        return {{"count", "from", "within"}, {"count"}, {}};
    }
    return {};
}

/// With no identity, the whole item.
std::string identityText(const Json& item, const Identity* identity) {
    if (identity == nullptr || !item.is_object()) {
        return nlohmann::json(item).dump();
    }
    std::string text;
    for (const char* field : *identity) {
        text += item.value(field, Json()).dump() + ',';
    }
    return text;
}

/// Gives each item that has no key the key of its like among `known`, using each of those once.
void adoptKeys(Members& items, Members known, std::span<const Identity> identities) {
    for (std::size_t pass = 0; pass <= identities.size(); ++pass) {
        const Identity* identity = pass == 0 ? nullptr : &identities[pass - 1];
        std::multimap<std::string, Member*> unused;
        for (Member& candidate : known) {
            if (!candidate.key.empty()) {
                unused.emplace(identityText(*candidate.value, identity), &candidate);
            }
        }
        for (Member& item : items) {
            const std::string text = item.key.empty() ? identityText(*item.value, identity) : "";
            if (const auto like = unused.lower_bound(text);
                item.key.empty() && like != unused.end() && like->first == text) {
                item.key.swap(like->second->key);
                unused.erase(like);
            }
        }
    }
}

/// Gives the items that have no key new ones, and returns those items.
Members coinKeys(Members& items, char prefix) {
    Members coined;
    for (Member& item : items) {
        if (item.key.empty()) {
            item.key = prefix + std::to_string(coined.size());
            coined.push_back(item);
        }
    }
    return coined;
}

/// An object's members have their keys, and a list's have none yet.
Members membersIn(const Json* value) {
    Members members;
    if (value != nullptr) {
        for (auto member = value->begin(); member != value->end(); ++member) {
            members.push_back({value->is_object() ? member.key() : "", &*member});
        }
    }
    return members;
}

void alignThings(AlignedMembers& items, std::span<const Identity> identities) {
    coinKeys(items.base, 'b');
    adoptKeys(items.ours, items.base, identities);
    adoptKeys(items.theirs, items.base, identities);
    adoptKeys(items.theirs, coinKeys(items.ours, 'o'), identities.first(1));
    coinKeys(items.theirs, 't');
}

/// False unless the items are texts, each there once.
bool keyByText(Members& items) {
    std::set<std::string> seen;
    return std::ranges::all_of(items, [&seen](Member& item) {
        item.key = item.value->dump();
        return item.value->is_string() && seen.insert(item.key).second;
    });
}

/// What sort of site rule, check or step an object is. Parts of different sorts make no sense together.
std::string sortOf(const Json& object) {
    for (const char* key : {"count", "all", "any", "not", "centre", "reachable", "guard"}) {
        // A step's "count" is a number, and no sort.
        if (object.contains(key) && !withoutAssumedMark(object[key]).is_number()) {
            return key;
        }
    }
    return object.value("type", Json()).dump();
}

/// The first and the last position that differ.
std::pair<std::ptrdiff_t, std::ptrdiff_t> changedStretch(const Keys& before, const Keys& after) {
    return {std::ranges::mismatch(before, after).in1 - before.begin(),
            before.rend() - std::mismatch(before.rbegin(), before.rend(), after.rbegin()).first - 1};
}

} // namespace

bool isOrderList(std::string_view name) {
    return name.ends_with("_order");
}

std::optional<AlignedMembers> alignMembers(std::string_view name, const Json* base, const Json& ours,
                                           const Json& theirs) {
    if (!ours.is_structured() || ours.type() != theirs.type() ||
        (base != nullptr && base->type() != ours.type())) {
        return std::nullopt;
    }
    AlignedMembers members{membersIn(base), membersIn(&ours), membersIn(&theirs)};
    bool aligned = false;
    if (ours.is_object()) {
        aligned = sortOf(ours) == sortOf(theirs);
    } else if (isOrderList(name)) {
        aligned = base != nullptr && keyByText(members.base) && keyByText(members.ours) &&
                  keyByText(members.theirs);
    } else if (const std::vector<Identity> identities = identitiesIn(name); !identities.empty()) {
        alignThings(members, identities);
        aligned = true;
    }
    return aligned ? std::optional(std::move(members)) : std::nullopt;
}

Keys keysOf(const Members& members) {
    Keys keys;
    std::ranges::transform(members, std::back_inserter(keys), &Member::key);
    return keys;
}

Keys sharedKeys(const Members& members, const Keys& others) {
    const std::set<std::string_view> present(others.begin(), others.end());
    Keys keys = keysOf(members);
    std::erase_if(keys, [&present](const std::string& key) { return !present.contains(key); });
    return keys;
}

std::optional<Keys> combinedOrder(const Keys& base, const Keys& ours, const Keys& theirs) {
    const auto [ourFirst, ourLast] = changedStretch(base, ours);
    const auto [theirFirst, theirLast] = changedStretch(base, theirs);
    if (ourFirst <= theirLast && theirFirst <= ourLast) {
        return std::nullopt;
    }
    Keys combined = ours;
    for (std::ptrdiff_t position = theirFirst; position <= theirLast; ++position) {
        combined[position] = theirs[position];
    }
    return combined;
}

Keys interleavedKeys(const Keys& skeleton, const AlignedMembers& members) {
    // The keys that follow nothing come first, and each of the skeleton's heads its own followers.
    std::vector<Keys> runs(1);
    std::map<std::string_view, std::size_t> runOf;
    for (const std::string& key : skeleton) {
        runOf[key] = runs.size();
        runs.push_back({key});
    }
    std::set<std::string_view> placed;
    for (const Members* side : {&members.ours, &members.theirs}) {
        std::size_t run = 0;
        for (const Member& member : *side) {
            if (const auto head = runOf.find(member.key); head != runOf.end()) {
                run = head->second;
            } else if (placed.insert(member.key).second) {
                runs[run].push_back(member.key);
            }
        }
    }
    Keys keys;
    for (const Keys& run : runs) {
        keys.insert(keys.end(), run.begin(), run.end());
    }
    return keys;
}

} // namespace lw
