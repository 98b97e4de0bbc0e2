#include "core/project/cell_notes.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

Json allNotes(const Project& project) {
    const Json* notes = project.sections().section(cellNotesKey);
    return notes != nullptr && notes->is_object() ? *notes : Json::object();
}

Edits editsToSetNotes(const Project& project, Json notes) {
    if (notes == allNotes(project)) {
        return {};
    }
    return {notes.empty() ? Edit::remove(JsonPath(cellNotesKey))
                          : Edit::setJson(JsonPath(cellNotesKey), std::move(notes))};
}

void putNote(Json& notes, std::span<const std::string> keys, const std::string& note) {
    Json& inner = notes[keys.front()];
    if (keys.size() > 1) {
        inner = inner.is_object() ? std::move(inner) : Json::object();
        putNote(inner, keys.subspan(1), note);
    } else {
        inner = note.empty() ? Json() : Json(note);
    }
    if (inner.empty()) {
        notes.erase(keys.front());
    }
}

/// The key that a member has afterwards. A renamed one keeps its position; a removed one has none.
std::optional<std::string> keyAfterwards(const Json* before, const Json* after, const std::string& key) {
    if (before == nullptr || after == nullptr) {
        return key;
    }
    const Json& was = withoutAssumedMark(*before);
    const Json& now = withoutAssumedMark(*after);
    if (!was.contains(key) || now.contains(key)) {
        return key;
    }
    if (!now.is_object() || now.size() != was.size()) {
        return std::nullopt;
    }
    const std::string inItsPlace = std::next(now.begin(), std::distance(was.begin(), was.find(key))).key();
    return was.contains(inItsPlace) ? std::nullopt : std::optional(inItsPlace);
}

Json followedNotes(const Json& notes, const Json* before, const Json* after) {
    if (!notes.is_object()) {
        return notes;
    }
    const auto member = [](const Json* holder, const std::string& key) {
        return holder != nullptr ? findJson(*holder, key) : nullptr;
    };
    Json followed = Json::object();
    for (const auto& [key, inner] : notes.items()) {
        if (const auto newKey = keyAfterwards(before, after, key)) {
            if (Json kept = followedNotes(inner, member(before, key), member(after, *newKey));
                !kept.empty()) {
                followed[*newKey] = std::move(kept);
            }
        }
    }
    return followed;
}

} // namespace

void checkCellNotes(const Reader& in, const Project& project) {
    const std::vector<std::string> keys = in.keys();
    for (const std::string& key : keys) {
        checkCellNotes(in[key], project);
    }
    if (keys.empty() && !project.find(in.path())->empty()) {
        in.text();
    }
}

std::string noteOn(const Project& project, const JsonPath& path) {
    const Json* notes = project.sections().section(cellNotesKey);
    const Json* note = notes != nullptr && !path.empty() ? findJson(*notes, path.text()) : nullptr;
    return note != nullptr && note->is_string() ? note->get<std::string>() : "";
}

Edits noteEdits(const Project& project, const JsonPath& path, const std::string& note) {
    Json notes = allNotes(project);
    putNote(notes, path.keys(), note);
    return editsToSetNotes(project, std::move(notes));
}

Edits editsToFollowNotes(const Project& before, const Project& after) {
    const Json notes = allNotes(after);
    return notes.empty() ? Edits()
                         : editsToSetNotes(after, followedNotes(notes, &before.json(), &after.json()));
}

} // namespace lw
