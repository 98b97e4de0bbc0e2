#include "core/project/entry_lists.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw {

Result<AddedEntries> addEntries(const Project& project, EntryKind kind,
                                const std::vector<std::string>& names) {
    AddedEntries added{project, {}};
    for (const std::string& name : names) {
        const std::string id = suggestedId(added.project, kind, name);
        const auto grown = requireFreeName(added.project, kind, name)
                               .and_then([&] {
                                   return addEntry(added.project, kind, {id, name});
                               })
                               .and_then([&](const Edits& edits) { return added.project.with(edits); });
        if (!grown) {
            return failWithin(name, grown.error());
        }
        added.project = *grown;
        added.ids.push_back(id);
    }
    return added;
}

Result<RemovedEntries> removeEntries(const Project& project, EntryKind kind,
                                     const std::vector<std::string>& ids) {
    RemovedEntries removed{project, {}};
    for (const std::string& id : ids) {
        const auto removal = removeEntry(removed.project, kind, id);
        const auto shrunk =
            removal.and_then([&](const Removal& agreed) { return removed.project.with(agreed.edits); });
        if (!shrunk) {
            return fail(shrunk.error());
        }
        removed.project = *shrunk;
        for (const std::string& consequence : removal->consequences) {
            if (std::ranges::count(removed.consequences, consequence) == 0) {
                removed.consequences.push_back(consequence);
            }
        }
    }
    return removed;
}

bool canReorder(EntryKind kind) {
    return kind == EntryKind::Biome || kind == EntryKind::Good || kind == EntryKind::Building ||
           kind == EntryKind::ModifierSet || kind == EntryKind::Basket;
}

Result<Edits> reorderEntries(const Project& project, EntryKind kind, const std::vector<std::string>& ids) {
    const std::vector<std::string> present = entryIds(project, kind);
    if (!canReorder(kind) || !std::ranges::is_permutation(ids, present)) {
        return fail("", "These rows can't be put in that order.");
    }
    if (ids == present) {
        return Edits();
    }
    const Json& held = *project.find(entriesPath(kind));
    Json entries = Json::object();
    for (const std::string& id : ids) {
        entries[id] = withoutAssumedMark(held)[id];
    }
    return Edits{Edit::setJson(entriesPath(kind), isAssumed(held) ? Json{{assumedKey, entries}} : entries)};
}

} // namespace lw
