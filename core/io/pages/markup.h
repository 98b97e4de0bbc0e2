#pragma once

#include <array>
#include <string>
#include <string_view>

namespace lw::io {

/// What a page is written in.
enum class Markup { Markdown, Mdx, Wikitext, Html };

/// For people, in the enum's order.
inline constexpr std::array markupNames{"Markdown", "MDX", "Wikitext", "HTML"};

/// By the file's extension; Markdown unless that names another.
Markup markupOfPage(std::string_view path);

/// Users' text as one line that shows as it is: in a sentence, a heading, a list or a cell, also at the start
/// of a line.
std::string escapeText(std::string_view text, Markup markup);

/// Lines, each with its end, as a block that shows them as they are.
std::string codeBlock(const std::string& lines, Markup markup);

/// Markdown whose lines MDX doesn't take for JavaScript.
std::string markdownAsMdx(const std::string& markdown);

/// Text for an element or an attribute of XML or HTML. What XML can't hold at all is replaced.
std::string escapeMarkup(std::string_view text);

/// A URL that holds the bytes themselves.
std::string dataUrl(std::string_view mimeType, std::string_view bytes);

} // namespace lw::io
