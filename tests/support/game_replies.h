#pragma once

#include "core/base/result.h"

#include <string_view>

namespace lw::test {

/// Reads an answer of the game's generator for a map of size 3. Aborts unless the reader's quick way agrees
/// with its JSON parser.
Result<void> readGameReply(std::string_view line);
std::vector<std::string> gameReplies();

} // namespace lw::test
