#include "core/base/added_keys.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace lw {

const Json* objectAt(const Json& parent, std::string_view key) {
    const Json* found = findJson(parent, key);
    return found != nullptr && withoutAssumedMark(*found).is_object() ? &withoutAssumedMark(*found) : nullptr;
}

Json* objectAt(Json& parent, std::string_view key) {
    return const_cast<Json*>(objectAt(std::as_const(parent), key));
}

void addMissingKeys(Json& object, const Json& defaults) {
    for (const auto& added : defaults.items()) {
        Json value = object.value(added.key(), added.value());
        object.erase(added.key());
        object[added.key()] = std::move(value);
    }
}

void dropDefaultKeys(Json& object, const Json& defaults) {
    for (const auto& added : defaults.items()) {
        if (object[added.key()] == added.value()) {
            object.erase(added.key());
        }
    }
}

bool hasOnlyDefaults(const Json& object, const Json& defaults) {
    const auto added = defaults.items();
    return std::all_of(added.begin(), added.end(),
                       [&](const auto& each) { return object[each.key()] == each.value(); });
}

} // namespace lw
