#include "core/io/pages/same_rendering.h"

#include "core/io/pages/markdown_parser.h"

#include <QRegularExpression>
#include <QStringList>

namespace lw::io {
namespace {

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
        return rendersTheSame(markdownAsHtml(one), markdownAsHtml(other), Markup::Html);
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
