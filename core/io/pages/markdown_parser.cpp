#include "core/io/pages/markdown_parser.h"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

// The library's header for this includes one that conda-forge leaves out.
extern "C" void cmark_gfm_core_extensions_ensure_registered(); // NOLINT(readability-identifier-naming)

namespace lw::io {
namespace {

template <auto Release>
struct ReleasedBy {
    void operator()(auto* thing) const { Release(thing); }
};

using MarkdownTree = std::unique_ptr<cmark_node, ReleasedBy<cmark_node_free>>;

MarkdownTree parseMarkdown(std::string_view markdown) {
    static cmark_syntax_extension* const tables = [] {
        cmark_gfm_core_extensions_ensure_registered();
        return cmark_find_syntax_extension("table");
    }();
    const std::unique_ptr<cmark_parser, ReleasedBy<cmark_parser_free>> parser(
        cmark_parser_new(CMARK_OPT_DEFAULT));
    cmark_parser_attach_syntax_extension(parser.get(), tables);
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    return MarkdownTree(cmark_parser_finish(parser.get()));
}

// The parser's columns are unreliable, so each sign carries its own position through it, between two of
// these.
constexpr char positionFence = '\x01';

std::string withPositions(std::string_view page, Markup markup) {
    std::string text;
    for (std::size_t at = 0; at < page.size(); ++at) {
        const std::size_t position = at;
        const bool isComment = page.substr(at).starts_with("<!--");
        // MDX has no raw HTML.
        const bool isInert = page[at] == positionFence || (page[at] == '<' && markup == Markup::Mdx);
        text += isInert ? '?' : page[at];
        if (isComment) {
            text += "!--";
            at += 3;
        }
        if (isComment || page[at] == '{') {
            text += positionFence + std::to_string(position) + positionFence;
        }
    }
    return text;
}

void addPositionsIn(std::string_view text, VerbatimRange::Kind kind, std::vector<VerbatimRange>& found) {
    for (std::size_t at = 0; (at = text.find(positionFence, at)) != std::string_view::npos;) {
        const std::size_t position = std::strtoull(text.data() + at + 1, nullptr, 10);
        found.push_back({position, position + 1, kind});
        at = std::min(text.find(positionFence, at + 1), text.size() - 1) + 1;
    }
}

bool isIndentedCode(cmark_node* node) {
    int length = 0;
    int offset = 0;
    char fence = 0;
    return cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK &&
           cmark_node_get_fenced(node, &length, &offset, &fence) == 0;
}

/// MDX has no indented code either, so there such a block is read in its turn.
void addVerbatim(std::string_view text, Markup markup, int depth, std::vector<VerbatimRange>& found) {
    constexpr int deepestIndent = 16;
    const MarkdownTree tree = parseMarkdown(text);
    const std::unique_ptr<cmark_iter, ReleasedBy<cmark_iter_free>> walk(cmark_iter_new(tree.get()));
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const cmark_node_type type = cmark_node_get_type(node);
        if (isIndentedCode(node) && markup == Markup::Mdx && depth < deepestIndent) {
            addVerbatim(cmark_node_get_literal(node), markup, depth + 1, found);
        } else if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK ||
                   type == CMARK_NODE_HTML_BLOCK) {
            addPositionsIn(cmark_node_get_literal(node),
                           type == CMARK_NODE_HTML_BLOCK ? VerbatimRange::Kind::RawHtml
                           : isIndentedCode(node)        ? VerbatimRange::Kind::IndentedCode
                                                         : VerbatimRange::Kind::Code,
                           found);
        }
    }
}

} // namespace

std::vector<VerbatimRange> verbatimInMarkdown(std::string_view page, Markup markup) {
    std::vector<VerbatimRange> found;
    addVerbatim(withPositions(page, markup), markup, 0, found);
    return found;
}

std::string markdownAsHtml(std::string_view markdown) {
    const std::unique_ptr<char, void (*)(void*)> html(
        cmark_render_html(parseMarkdown(markdown).get(), CMARK_OPT_UNSAFE, nullptr),
        cmark_get_default_mem_allocator()->free);
    return html.get();
}

} // namespace lw::io
