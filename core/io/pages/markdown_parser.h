#pragma once

#include "core/io/pages/verbatim.h"

#include <string>

namespace lw::io {

/// False in a build without md4c, where the functions below find nothing.
bool canParseMarkdown();

/// For Markdown or MDX.
std::vector<VerbatimRange> verbatimInMarkdown(std::string_view page, Markup markup);

/// The same for two texts that render alike.
std::string markdownOutline(std::string_view written);

} // namespace lw::io
