#pragma once

#include "core/base/json_path.h"
#include "core/base/result.h"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace lw {

/// Keeps keys in file order. Include <nlohmann/json.hpp> only where its members are used.
using Json = nlohmann::ordered_json;

constexpr std::size_t maxInputBytes = std::size_t{16} << 20U;
constexpr std::size_t maxJsonDepth = 64;

/// A project writes a value that the rules don't give as {"assumed": value}; setting it drops the mark.
constexpr const char* assumedKey = "assumed";
bool isAssumed(const Json& value);
const Json& withoutAssumedMark(const Json& value);

/// Parses within the size and depth limits. A repeated key is an error, since one value would be lost.
Result<Json> parseJson(std::string_view text);

/// Indented JSON with one value a line, so that one edit changes one line. Ends with a newline.
std::string formatJson(const Json& value);

/// JSON on a single line, with the same numbers as formatJson.
std::string formatJsonLine(const Json& value);

/// A number that is written without a fraction when it is whole.
Json jsonNumber(double value);

/// The same, marked as assumed.
Json assumedNumber(double value);

/// The value at `path`, looking through assumed marks on the way, or null if there is none.
const Json* findJson(const Json& root, const JsonPath& path);
/// The same for a dotted path of at least one key.
const Json* findJson(const Json& root, std::string_view dotted);

} // namespace lw
