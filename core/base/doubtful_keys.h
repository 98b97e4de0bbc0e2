#pragma once

#include "core/base/reader.h"

namespace lw {

/// The keys at or below `value`, which stands at `path`, that were not read and are probably slips: those
/// that resemble a key of the schema, and all in a closed object. `log` is that of reading `value`.
Diagnostics doubtfulKeys(const Json& value, const JsonPath& path, const ReadLog& log);

} // namespace lw
