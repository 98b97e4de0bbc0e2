#pragma once

#include "core/base/json.h"

#include <optional>
#include <vector>

namespace lw {

/// The things that a designer adds, names and removes. After these come those that kinds of map bring.
enum class EntryKind { Biome, Good, Building, ModifierSet, Basket, Terrain, Step };

/// The one of those that has this noun.
EntryKind entriesCalled(std::string_view noun);

struct KindEntries;

struct EntriesOfKind {
    std::string_view kind;
    const KindEntries* entries;
};

/// Nothing for those that EntryKind names.
std::optional<EntriesOfKind> entriesOfKind(EntryKind kind);

/// The object that holds the entries of a kind, by id.
JsonPath entriesPath(EntryKind kind);

/// "biome", "modifier set".
std::string entryNoun(EntryKind kind);

/// Changes an entry's id, and every mention of it, in a project's JSON. Nothing changes its position.
void changeEntryId(Json& root, EntryKind kind, const std::string& from, const std::string& to);

/// Removes the village checks that measure this, and says which.
std::vector<std::string> eraseChecksOfClipping(Json& root, const std::string& terrain);

/// Removes an entry and all that can't do without it, and says what that was, a sentence each.
std::vector<std::string> eraseEntry(Json& root, EntryKind kind, const std::string& id);

} // namespace lw
