#include "core/io/pages/verbatim.h"

#include "core/base/text.h"
#include "core/io/pages/markdown_parser.h"

#include <algorithm>

namespace lw::io {
namespace {

/// What these elements hold. A tag in a comment is none, and one that is never closed is text.
std::vector<VerbatimRange> verbatimInTags(std::string_view original, std::vector<std::string> tags) {
    const std::string lower = lowerAscii(original);
    const std::string_view page = lower;
    std::vector<VerbatimRange> found;
    for (std::size_t at = 0; (at = page.find('<', at)) != std::string::npos; ++at) {
        const std::string_view rest = page.substr(at + 1);
        const auto tag = std::ranges::find_if(tags, [rest](const std::string& name) {
            return rest.starts_with(name) && rest.substr(name.size(), 1).find_first_of("> \t\r\n") == 0;
        });
        if (tag == tags.end() && !rest.starts_with("!--")) {
            continue;
        }
        const std::size_t opened = page.find(tag == tags.end() ? "-->" : ">", at);
        if (opened == std::string::npos) {
            break;
        }
        if (tag == tags.end() || page[opened - 1] == '/') {
            at = opened;
        } else if (const std::size_t end = page.find("</" + *tag, opened); end != std::string::npos) {
            found.push_back({opened + 1, end});
            at = end;
        } else {
            tags.erase(tag);
        }
    }
    return found;
}

} // namespace

std::vector<VerbatimRange> findVerbatim(std::string_view page, Markup markup) {
    switch (markup) {
    case Markup::Markdown:
    case Markup::Mdx:
        return verbatimInMarkdown(page, markup);
    case Markup::Wikitext:
        return verbatimInTags(page, {"nowiki", "pre", "syntaxhighlight", "source"});
    case Markup::Html:
        break;
    }
    return verbatimInTags(page, {"script", "style", "textarea"});
}

} // namespace lw::io
