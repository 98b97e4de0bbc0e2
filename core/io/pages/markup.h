#pragma once

#include <string>
#include <string_view>

namespace lw::io {

/// What a page is written in.
enum class Markup { Markdown, Mdx, Wikitext, Html };

/// Users' text as one line that shows as it is: in a sentence, a heading, a list or a cell, also at the start
/// of a line.
std::string escapeText(std::string_view text, Markup markup);

/// Text for an element or an attribute of XML or HTML. What XML can't hold at all is replaced.
std::string escapeMarkup(std::string_view text);

/// A URL that holds the bytes themselves.
std::string dataUrl(std::string_view mimeType, std::string_view bytes);

} // namespace lw::io
