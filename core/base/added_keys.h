#pragma once

#include "core/base/json.h"

// Keys that an object has gained since format 1, with their `defaults`. In memory it has them all, and in a
// file only those that differ.
namespace lw {

/// The object at a key, through any assumed marks; null if there is none.
const Json* objectAt(const Json& parent, std::string_view key);
Json* objectAt(Json& parent, std::string_view key);

/// It puts them last and in one order, so that a project equals itself once saved and opened.
void addMissingKeys(Json& object, const Json& defaults);

/// For these two, the object must have all of the keys.
void dropDefaultKeys(Json& object, const Json& defaults);
bool hasOnlyDefaults(const Json& object, const Json& defaults);

} // namespace lw
