#pragma once

#include "core/io/pages/verbatim.h"

#include <string>

// Markdown as GitHub reads it, tables included.
namespace lw::io {

/// For Markdown or MDX. Each range is one sign that may open a comment, since no other is asked about.
std::vector<VerbatimRange> verbatimInMarkdown(std::string_view page, Markup markup);

std::string markdownAsHtml(std::string_view markdown);

} // namespace lw::io
