#pragma once

#include "core/base/json.h"

#include <map>

// Members of other programs' JSON, where one that is absent or of another type counts as empty.
namespace lw::io::loose {

const Json& member(const Json& object, const char* key);
const Json& list(const Json& object, const char* key);
/// A number or a switch is given as it is written.
std::string text(const Json& object, const char* key);
/// The same, cut to 200 characters, since one name may be copied for every tile.
std::string name(const Json& object, const char* key);
/// A text that is a number counts, since XML has only texts; so does a switch. Kept within a billion of 0.
double number(const Json& object, const char* key, double otherwise = 0);
int whole(const Json& object, const char* key, int otherwise = 0);

/// Tiled's custom properties, by name. Their values are cut as names are.
using Properties = std::map<std::string, std::string>;
Properties properties(const Json& owner);
std::string valueOf(const Properties& properties, const std::string& key);

} // namespace lw::io::loose
