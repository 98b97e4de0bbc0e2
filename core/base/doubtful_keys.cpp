#include "core/base/doubtful_keys.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_map>

namespace lw {
namespace {

constexpr std::size_t maxDoubtfulKeys = 100;

/// Stricter than nearestName alone, which would take another tool's "note" for "name".
bool looksLikeSlip(const std::string& key, const std::string& known) {
    const std::string typed = lowerAscii(key);
    return editDistance(typed, known) <= std::max(typed.size(), known.size()) / 3 ||
           std::ranges::is_permutation(typed, known);
}

struct DoubtfulKeySearch {
    const JsonPath& root;
    const ReadLog& log;
    /// From the root to the value in hand. A path is made only for a warning, since most projects have none.
    std::vector<std::pair<Json::const_iterator, const Json*>> trail;
    std::unordered_map<const Json*, std::vector<std::string>> schemaKeys;
    Diagnostics found;

    void visit(const Json& marked) {
        const Json& value = withoutAssumedMark(marked);
        for (auto member = value.begin(); value.is_structured() && member != value.end(); ++member) {
            const bool known = log.known.contains(&*member);
            if (known && member->is_structured()) {
                trail.emplace_back(member, &value);
                visit(*member);
                trail.pop_back();
            } else if (!known && value.is_object() && found.size() < maxDoubtfulKeys) {
                judge(value, member.key());
            }
        }
    }

    void judge(const Json& object, const std::string& key) {
        const auto [entry, isNew] = schemaKeys.try_emplace(&object);
        if (isNew) {
            entry->second = schemaKeysOf(object);
        }
        const auto nearest = nearestName(key, entry->second);
        if (nearest && looksLikeSlip(key, *nearest)) {
            add(key,
                fmt::format("unknown key {} has no effect; did you mean \"{}\"?", inQuotes(key), *nearest));
        } else if (log.closed.contains(&object)) {
            add(key, fmt::format("unknown key {} has no effect on this rule", inQuotes(key)));
        }
    }

    std::vector<std::string> schemaKeysOf(const Json& object) const {
        std::vector<std::string> keys;
        for (const auto& [asked, key] : log.absent) {
            if (asked == &object) {
                keys.push_back(key);
            }
        }
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (log.known.contains(&*member)) {
                keys.push_back(member.key());
            }
        }
        return keys;
    }

    void add(const std::string& key, std::string message) {
        JsonPath path = root;
        for (const auto& [member, parent] : trail) {
            path = path / (parent->is_object() ? member.key() : std::to_string(member - parent->begin()));
        }
        found.push_back({(path / key).text(), std::move(message)});
    }
};

} // namespace

Diagnostics doubtfulKeys(const Json& value, const JsonPath& path, const ReadLog& log) {
    DoubtfulKeySearch search{path, log};
    search.visit(value);
    return std::move(search.found);
}

} // namespace lw
