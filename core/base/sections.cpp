#include "core/base/sections.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

bool holdsAssumedValue(const Json& value) {
    return isAssumed(value) ||
           (value.is_structured() && std::any_of(value.begin(), value.end(), holdsAssumedValue));
}

std::size_t nestingDepth(const Json& value) {
    if (!value.is_structured()) {
        return 0;
    }
    std::size_t deepest = 0;
    for (const Json& item : value) {
        deepest = std::max(deepest, nestingDepth(item));
    }
    return deepest + 1;
}

/// An object that grows copies its members, since their keys can't be moved.
Json objectWithRoomFor(std::size_t members) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(members);
    return object;
}

std::string_view sectionKeyOf(const JsonPath& path) {
    return std::string_view(path.text()).substr(0, path.text().find('.'));
}

} // namespace

Sections::Sections(Json root) {
    Json& object = lw::isAssumed(root) ? root.front() : root;
    for (auto member = object.begin(); object.is_object() && member != object.end(); ++member) {
        list_.push_back({member.key(), std::make_shared<const Json>(std::move(*member))});
    }
}

const Section* Sections::entry(std::string_view key) const {
    const auto found = std::ranges::find(list_, key, &Section::key);
    return found != list_.end() ? &*found : nullptr;
}

void Sections::set(Section section) {
    const auto found = std::ranges::find(list_, section.key, &Section::key);
    (found != list_.end() ? *found : list_.emplace_back()) = std::move(section);
}

const Json* Sections::section(std::string_view key) const {
    const Section* found = entry(key);
    return found != nullptr ? found->json.get() : nullptr;
}

const Json* Sections::find(const JsonPath& path) const {
    const std::string_view key = sectionKeyOf(path);
    const Json* root = section(key);
    return root == nullptr || key.size() == path.text().size()
               ? root
               : findJson(*root, std::string_view(path.text()).substr(key.size() + 1));
}

std::optional<double> Sections::numberAt(const JsonPath& path) const {
    const Json* marked = find(path);
    if (marked == nullptr) {
        return std::nullopt;
    }
    const Json& value = withoutAssumedMark(*marked);
    if (value.is_boolean()) {
        return value.get<bool>() ? 1 : 0;
    }
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

bool Sections::isAssumed(const JsonPath& path) const {
    const Json* value = find(path);
    return value != nullptr && holdsAssumedValue(*value);
}

Diagnostics Sections::apply(const Edits& edits, void (*prepare)(const Edit& edit, Json& root)) {
    const auto isEdited = [&edits](std::string_view key) {
        return std::ranges::any_of(
            edits, [key](const Edit& edit) { return edit.path.empty() || sectionKeyOf(edit.path) == key; });
    };
    // The other sections stand there as nulls, which keeps their places and their names for messages.
    Json root = objectWithRoomFor(list_.size());
    for (const Section& old : list_) {
        root[old.key] = isEdited(old.key) ? *old.json : Json();
    }
    Diagnostics problems;
    for (const Edit& edit : edits) {
        prepare(edit, root);
        if (edit.value && edit.path.keys().size() + nestingDepth(*edit.value) > maxJsonDepth) {
            problems.push_back(
                {edit.path.text(), fmt::format("nested more than {} levels deep", maxJsonDepth)});
        } else if (const auto applied = applyEdit(root, edit); !applied) {
            problems.push_back(applied.error().front());
        }
    }
    Sections edited(std::move(root));
    for (Section& made : edited.list_) {
        if (const Section* old = entry(made.key);
            old != nullptr && (!isEdited(made.key) || *old->json == *made.json)) {
            made = *old;
        } else if (old != nullptr) {
            made.impliedKeys = old->impliedKeys;
        }
    }
    *this = std::move(edited);
    return problems;
}

SectionsChange Sections::changeTo(const Sections& other) const {
    SectionsChange change;
    for (const Section& wanted : other.list_) {
        SectionsChange::Part& part = change.parts.emplace_back(SectionsChange::Part{wanted});
        const Json* old = section(wanted.key);
        if (old == wanted.json.get()) {
            part.section.json.reset();
        } else if (old != nullptr && canSplice(*old, *wanted.json)) {
            part.splices = splicesBetween(*old, *wanted.json);
            part.section.json.reset();
        }
    }
    return change;
}

Sections Sections::after(const SectionsChange& change) const {
    Sections changed;
    for (const auto& [wanted, splices] : change.parts) {
        Section& made = changed.list_.emplace_back(wanted);
        if (!splices.empty()) {
            Json json = *section(made.key);
            for (const JsonSplice& splice : splices) {
                applySplice(json, splice);
            }
            made.json = std::make_shared<const Json>(std::move(json));
        } else if (!made.json) {
            made.json = entry(made.key)->json;
        }
    }
    return changed;
}

Json Sections::joined(Implied implied) const {
    Json root = objectWithRoomFor(list_.size());
    for (const Section& each : list_) {
        if (!each.implied || implied == Implied::Include) {
            root[each.key] = *each.json;
        }
    }
    return root;
}

bool Sections::operator==(const Sections& other) const {
    // In any order, since a section that the file leaves out comes last when it is read again.
    return list_.size() == other.list_.size() && std::ranges::all_of(list_, [&other](const Section& own) {
               const Json* json = other.section(own.key);
               return json == own.json.get() || (json != nullptr && *json == *own.json);
           });
}

} // namespace lw
