#pragma once

#include "core/base/result.h"

#include <string_view>

namespace lw {

/// Splits at blanks, except between single or double quotes. Nothing else is special, so nothing is expanded.
/// `what` names the text in an error.
Result<std::vector<std::string>> commandWords(std::string_view command, std::string_view what);

} // namespace lw
