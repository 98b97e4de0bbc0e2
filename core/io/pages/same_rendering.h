#pragma once

#include "core/io/pages/markup.h"

#include <string_view>

namespace lw::io {

/// Whether two pieces of a page differ only in what a formatter changes: padding, wrapping, blank lines,
/// bullets and escapes.
bool rendersTheSame(std::string_view one, std::string_view other, Markup markup);

} // namespace lw::io
