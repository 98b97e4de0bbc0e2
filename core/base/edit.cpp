#include "core/base/edit.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace lw {
namespace {

std::optional<std::size_t> listIndex(const std::string& key) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), index);
    return error == std::errc() && end == key.data() + key.size() ? std::optional(index) : std::nullopt;
}

std::string noSuchChild(const Json& parent, const std::string& key) {
    if (parent.is_array()) {
        return fmt::format("no item {} in this list of {}; items count from 0", inQuotes(key), parent.size());
    }
    if (!parent.is_object()) {
        return fmt::format("{} can't be set, because the place above it holds a single value", inQuotes(key));
    }
    std::vector<std::string> keys;
    for (auto member = parent.begin(); member != parent.end(); ++member) {
        keys.push_back(member.key());
    }
    return unknownName("key", key, keys);
}

/// The existing child, or with `create` a new null one.
Json* editableChild(Json& parent, const std::string& key, bool create) {
    if (isAssumed(parent)) {
        Json decided = std::move(parent.front());
        parent = std::move(decided);
    }
    if (parent.is_array()) {
        const auto index = listIndex(key);
        return index && *index < parent.size() + (create ? 1 : 0) ? &parent[*index] : nullptr;
    }
    return parent.is_object() && (create || parent.contains(key)) ? &parent[key] : nullptr;
}

} // namespace

Edit Edit::setNumber(JsonPath path, double value) {
    return setJson(std::move(path), jsonNumber(value));
}

Edit Edit::setText(JsonPath path, const std::string& value) {
    return setJson(std::move(path), value);
}

Edit Edit::setFlag(JsonPath path, bool value) {
    return setJson(std::move(path), value);
}

Edit Edit::setJson(JsonPath path, Json value) {
    return {std::move(path), std::make_shared<const Json>(std::move(value))};
}

Edit Edit::remove(JsonPath path) {
    return {std::move(path), nullptr};
}

Result<Edit> Edit::parse(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos || trim(assignment.substr(0, equals)).empty()) {
        return fail("", inQuotes(assignment) + " must have the form PATH=VALUE");
    }
    JsonPath path{std::string(trim(assignment.substr(0, equals)))};
    const std::string value(assignment.substr(equals + 1));
    auto json = parseJson(value);
    if (!json) {
        return setText(std::move(path), value);
    }
    return json->is_number_float() ? setNumber(std::move(path), json->get<double>())
                                   : setJson(std::move(path), std::move(*json));
}

Result<void> applyEdit(Json& root, const Edit& edit) {
    const std::vector<std::string> keys = edit.path.keys();
    Json* parent = nullptr;
    Json* target = &root;
    for (const std::string& key : keys) {
        parent = target;
        target = editableChild(*parent, key, edit.value && &key == &keys.back());
        if (target == nullptr) {
            return fail(edit.path.text(), noSuchChild(*parent, key));
        }
    }
    if (edit.value) {
        *target = *edit.value;
    } else if (parent == nullptr) {
        return fail("", "the whole project can't be removed");
    } else if (parent->is_array()) {
        parent->erase(*listIndex(keys.back()));
    } else {
        parent->erase(keys.back());
    }
    return {};
}

} // namespace lw
