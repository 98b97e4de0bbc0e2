#include "core/io/pages/verbatim.h"

#include "core/base/text.h"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <optional>

namespace lw::io {
namespace {

struct VerbatimSearch {
    std::string_view page;
    std::optional<VerbatimRange::Kind> block;
    std::vector<VerbatimRange> found;
};

int enterMarkdownBlock(MD_BLOCKTYPE type, void* detail, void* search) {
    auto& block = static_cast<VerbatimSearch*>(search)->block;
    block.reset();
    if (type == MD_BLOCK_HTML) {
        block = VerbatimRange::Kind::RawHtml;
    } else if (type == MD_BLOCK_CODE &&
               static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->fence_char == '\0') {
        block = VerbatimRange::Kind::IndentedCode;
    }
    return 0;
}

int leaveMarkdownBlock(MD_BLOCKTYPE /*type*/, void* /*detail*/, void* search) {
    static_cast<VerbatimSearch*>(search)->block.reset();
    return 0;
}

int takeMarkdownText(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) {
    VerbatimSearch& search = *static_cast<VerbatimSearch*>(data);
    // The parser hands over the page's own bytes, except for the spaces and line ends that it makes up.
    if ((type == MD_TEXT_CODE || search.block) && !std::less<>()(text, search.page.data()) &&
        std::less<>()(text, search.page.data() + search.page.size())) {
        const auto begin = static_cast<std::size_t>(text - search.page.data());
        search.found.push_back({begin, begin + size, search.block.value_or(VerbatimRange::Kind::Code)});
    }
    return 0;
}

std::vector<VerbatimRange> verbatimInMarkdown(std::string_view page, unsigned flags) {
    const auto ignore = [](MD_SPANTYPE /*type*/, void* /*detail*/, void* /*search*/) { return 0; };
    const MD_PARSER parser{.flags = MD_FLAG_TABLES | flags,
                           .enter_block = enterMarkdownBlock,
                           .leave_block = leaveMarkdownBlock,
                           .enter_span = ignore,
                           .leave_span = ignore,
                           .text = takeMarkdownText};
    VerbatimSearch search{page};
    md_parse(page.data(), static_cast<MD_SIZE>(page.size()), &parser, &search);
    return std::move(search.found);
}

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
        return verbatimInMarkdown(page, 0);
    case Markup::Mdx:
        return verbatimInMarkdown(page, MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS);
    case Markup::Wikitext:
        return verbatimInTags(page, {"nowiki", "pre", "syntaxhighlight", "source"});
    case Markup::Html:
        break;
    }
    return verbatimInTags(page, {"script", "style", "textarea"});
}

} // namespace lw::io
