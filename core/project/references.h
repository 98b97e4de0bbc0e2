#pragma once

#include "core/base/json.h"

#include <vector>

namespace lw {

/// The things that a designer adds, names and removes.
enum class EntryKind { Biome, Good, Building, ModifierSet, Wonder, Resource, Basket, Terrain, Step };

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
