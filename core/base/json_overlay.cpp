#include "core/base/json_overlay.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>

namespace lw {
namespace {

bool isOverlaid(const Json* under, const Json& over) {
    return under != nullptr && withoutAssumedMark(*under).is_object() && over.is_object() && !isAssumed(over);
}

/// Whether removing members and appending others gives `to` its order.
bool keepsOrder(const Json& from, const Json& to) {
    auto next = to.begin();
    for (auto member = from.begin(); member != from.end(); ++member) {
        if (to.contains(member.key()) && (next++).key() != member.key()) {
            return false;
        }
    }
    return true;
}

/// Nothing if the two are the same.
std::optional<Json> overlaidPart(const Json* from, const Json& to, const JsonPath& path, Json& overlay) {
    if (from != nullptr && (from == &to || *from == to)) {
        return std::nullopt;
    }
    if (!isOverlaid(from, to)) {
        return std::make_optional<Json>(to);
    }
    const Json& before = withoutAssumedMark(*from);
    const auto hasDottedKey = [](const Json& object) {
        const auto members = object.items();
        return std::any_of(members.begin(), members.end(),
                           [](const auto& member) { return member.key().find('.') != std::string::npos; });
    };
    if (before == to || !keepsOrder(before, to) || hasDottedKey(before) || hasDottedKey(to)) {
        overlay["replaces"].push_back(path.text());
        return std::make_optional<Json>(to);
    }
    Json part = Json::object();
    for (const auto& [key, value] : before.items()) {
        if (!to.contains(key)) {
            overlay["removes"].push_back((path / key).text());
        }
    }
    for (const auto& [key, value] : to.items()) {
        if (auto inner =
                overlaidPart(before.contains(key) ? &before[key] : nullptr, value, path / key, overlay)) {
            part[key] = std::move(*inner);
        }
    }
    return part.empty() ? std::nullopt : std::make_optional<Json>(std::move(part));
}

void addOverlayEdits(const Sections& from, const Json& over, const JsonPath& path, const Json& replaced,
                     Edits& edits) {
    for (const auto& [key, value] : over.items()) {
        const JsonPath place = path / key;
        if (isOverlaid(from.find(place), value) &&
            std::find(replaced.begin(), replaced.end(), place.text()) == replaced.end()) {
            addOverlayEdits(from, value, place, replaced, edits);
        } else {
            edits.push_back(Edit::setJson(place, value));
        }
    }
}

} // namespace

Json overlayBetween(const Sections& from, const Sections& to) {
    Json overlay{{"changes", Json::object()}};
    for (const Section& section : to.list()) {
        // The format follows from the rest.
        if (section.key == "format") {
            continue;
        }
        if (auto part =
                overlaidPart(from.section(section.key), *section.json, JsonPath(section.key), overlay)) {
            overlay["changes"][section.key] = std::move(*part);
        }
    }
    for (const Section& section : from.list()) {
        if (to.section(section.key) == nullptr) {
            overlay["removes"].push_back(section.key);
        }
    }
    return overlay;
}

Edits overlayEdits(const Sections& from, const Json& overlay) {
    const auto member = [&](const char* key) {
        return overlay.contains(key) ? withoutAssumedMark(overlay[key]) : Json();
    };
    Edits edits;
    for (const Json& removed : member("removes")) {
        if (const JsonPath place(withoutAssumedMark(removed).get<std::string>());
            from.find(place) != nullptr) {
            edits.push_back(Edit::remove(place));
        }
    }
    addOverlayEdits(from, member("changes"), {}, member("replaces"), edits);
    return edits;
}

} // namespace lw
