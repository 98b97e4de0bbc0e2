#include "core/io/pages/markdown_parser.h"

#ifdef LANDWRIGHT_WITHOUT_MD4C

namespace lw::io {

bool canParseMarkdown() {
    return false;
}

std::vector<VerbatimRange> verbatimInMarkdown(std::string_view /*page*/, Markup /*markup*/) {
    return {};
}

std::string markdownOutline(std::string_view written) {
    return std::string(written);
}

} // namespace lw::io

#else

#include "core/base/text.h"

#include <fmt/format.h>
#include <md4c.h>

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

/// What the parser finds, in order. Structure is written between null bytes, which no page holds.
struct MarkdownOutline {
    std::string text;

    static int note(void* outline, const std::string& event) {
        static_cast<MarkdownOutline*>(outline)->text += '\0' + event + '\0';
        return 0;
    }

    static int enterBlock(MD_BLOCKTYPE type, void* detail, void* outline) {
        const unsigned variant = type == MD_BLOCK_TH
                                     ? unsigned{static_cast<MD_BLOCK_TD_DETAIL*>(detail)->align}
                                 : type == MD_BLOCK_H ? static_cast<MD_BLOCK_H_DETAIL*>(detail)->level
                                                      : 0;
        return note(outline, fmt::format("block {} {}", static_cast<int>(type), variant));
    }

    static int enterSpan(MD_SPANTYPE type, void* detail, void* outline) {
        const MD_ATTRIBUTE target = type == MD_SPAN_IMG ? static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src
                                    : type == MD_SPAN_A ? static_cast<MD_SPAN_A_DETAIL*>(detail)->href
                                                        : MD_ATTRIBUTE{.text = ""};
        return note(outline, fmt::format("span {} {}", static_cast<int>(type),
                                         std::string_view(target.text, target.size)));
    }

    static int takeText(MD_TEXTTYPE type, const MD_CHAR* bytes, MD_SIZE size, void* outline) {
        std::string& all = static_cast<MarkdownOutline*>(outline)->text;
        const std::string_view piece(bytes, size);
        if (type == MD_TEXT_CODE) {
            all += piece;
        } else if (type == MD_TEXT_HTML) {
            for (const char letter : piece) {
                all += trim({&letter, 1}).empty() ? std::string() : std::string{'\0', letter};
            }
        } else if (piece == "&lt;" || piece == "&gt;" || piece == "&amp;") {
            all += piece == "&lt;" ? '<' : piece == "&gt;" ? '>' : '&';
        } else if (type == MD_TEXT_ENTITY) {
            note(outline, std::string(piece));
        } else {
            for (const char letter : piece) {
                all += !trim({&letter, 1}).empty() ? std::string(1, letter) : all.ends_with(' ') ? "" : " ";
            }
        }
        return 0;
    }
};

/// The parser wants three dashes under each heading of a table, where GitHub takes one.
std::string withLongRules(std::string_view markdown) {
    std::vector<std::string> lines = split(markdown, '\n');
    for (std::string& line : lines) {
        if (line.find('|') != std::string::npos && line.find_first_not_of("|-: \t\r") == std::string::npos) {
            line = join(split(line, '-'), "---");
        }
    }
    return join(lines, "\n");
}

} // namespace

bool canParseMarkdown() {
    return true;
}

std::vector<VerbatimRange> verbatimInMarkdown(std::string_view page, Markup markup) {
    const unsigned flags = markup == Markup::Mdx ? MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS : 0;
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

std::string markdownOutline(std::string_view written) {
    const std::string markdown = withLongRules(written);
    const auto leave = [](auto /*type*/, void* /*detail*/, void* outline) {
        return MarkdownOutline::note(outline, "end");
    };
    const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH,
                           .enter_block = MarkdownOutline::enterBlock,
                           .leave_block = leave,
                           .enter_span = MarkdownOutline::enterSpan,
                           .leave_span = leave,
                           .text = MarkdownOutline::takeText};
    MarkdownOutline outline;
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &outline);
    return std::move(outline.text);
}

} // namespace lw::io

#endif
