#include "core/io/pages/same_rendering.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringList>
#include <fmt/format.h>
#include <md4c.h>

namespace lw::io {
namespace {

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

/// A cell a line, with single spaces.
QString wikitextOutline(QString text) {
    static const QRegularExpression tightCell(R"(^([|!])(?![-+}]))", QRegularExpression::MultilineOption);
    text.replace("||", "\n| ").replace("!!", "\n! ").replace(tightCell, R"(\1 )");
    QStringList lines;
    for (const QString& line : text.split('\n')) {
        lines += line.simplified().replace("\" | ", "\"|").replace("\" |", "\"|").replace("\"| ", "\"|");
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QString htmlOutline(const QString& text) {
    static const QRegularExpression aroundTags(R"( ?(<) ?| ?/?(>) ?)");
    return text.simplified().replace(aroundTags, R"(\1\2)");
}

} // namespace

bool rendersTheSame(std::string_view one, std::string_view other, Markup markup) {
    if (markup == Markup::Markdown || markup == Markup::Mdx) {
        return markdownOutline(one) == markdownOutline(other);
    }
    const auto outline = [markup](std::string_view bytes) {
        const QString text = QString::fromUtf8(bytes.data(), std::ssize(bytes)).remove('\r').trimmed();
        return text.startsWith("<pre>") ? text
               : markup == Markup::Html ? htmlOutline(text)
                                        : wikitextOutline(text);
    };
    return outline(one) == outline(other);
}

} // namespace lw::io
