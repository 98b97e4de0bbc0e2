#include "core/io/pages/markdown_code.h"

#include <md4c.h>

#include <functional>

namespace lw::io {
namespace {

struct CodeSearch {
    std::string_view page;
    bool indented = false;
    std::vector<CodeRange> found;
};

int enterMarkdownBlock(MD_BLOCKTYPE type, void* detail, void* search) {
    static_cast<CodeSearch*>(search)->indented =
        type == MD_BLOCK_CODE && static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->fence_char == '\0';
    return 0;
}

int takeMarkdownText(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) {
    CodeSearch& search = *static_cast<CodeSearch*>(data);
    // The parser hands over the page's own bytes, except for the spaces and line ends that it makes up.
    if (type == MD_TEXT_CODE && !std::less<>()(text, search.page.data()) &&
        std::less<>()(text, search.page.data() + search.page.size())) {
        const auto begin = static_cast<std::size_t>(text - search.page.data());
        search.found.push_back({begin, begin + size, search.indented});
    }
    return 0;
}

} // namespace

std::vector<CodeRange> findMarkdownCode(std::string_view page) {
    const auto ignore = [](auto /*type*/, void* /*detail*/, void* /*search*/) { return 0; };
    const MD_PARSER parser{.flags = MD_FLAG_TABLES,
                           .enter_block = enterMarkdownBlock,
                           .leave_block = ignore,
                           .enter_span = ignore,
                           .leave_span = ignore,
                           .text = takeMarkdownText};
    CodeSearch search{page};
    md_parse(page.data(), static_cast<MD_SIZE>(page.size()), &parser, &search);
    return std::move(search.found);
}

} // namespace lw::io
