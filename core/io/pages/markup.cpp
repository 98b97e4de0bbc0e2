#include "core/io/pages/markup.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QString>

#include <algorithm>

namespace lw::io {
namespace {

/// The text with each match of a one-letter pattern replaced.
QString withSignsReplaced(const QString& text, const QRegularExpression& signs, QString (*replace)(QChar)) {
    QString out;
    qsizetype copied = 0;
    for (auto matches = signs.globalMatch(text); matches.hasNext();) {
        const qsizetype at = matches.next().capturedStart();
        out += text.mid(copied, at - copied) + replace(text[at]);
        copied = at + 1;
    }
    return out + text.mid(copied);
}

QString characterReference(QChar sign) {
    return sign == '&'   ? "&amp;"
           : sign == '<' ? "&lt;"
           : sign == '>' ? "&gt;"
                         : QString("&#%1;").arg(static_cast<int>(sign.unicode()));
}

QString markdownSign(QChar sign) {
    return QStringView(u"<>&").contains(sign) ? characterReference(sign) : QString('\\') + sign;
}

QString markdownText(const QString& text) {
    static const QRegularExpression signs(
        R"([\\`*_[\]|~$<>&{}])"
        // What starts a block, or ends a heading.
        R"(|^#(?=#*( |$))|^[-+](?= |$)|^[-=:](?=[-=: ]*$)|^\d+\K[.)](?= |$)|(?<= )#(?=#*$))"
        // Emoji.
        R"(|:(?=[\w+-]+:))");
    // Addresses are found after escapes are read, so only a tag keeps one from becoming a link.
    static const QRegularExpression addresses(R"((:(?=//)|(?<=www)\.|(?<=[\w.+-])@(?=[\w\\-]+\.\w)))",
                                              QRegularExpression::CaseInsensitiveOption);
    return withSignsReplaced(text, signs, markdownSign).replace(addresses, R"(<wbr/>\1)");
}

QString wikitextText(const QString& text) {
    static const QRegularExpression signs(
        R"([&<>[\]{}|~=:]|^[*#;!+']|^-(?!\d)|['_!]$|^_|'(?=')|(?<=')'|_(?=_)|(?<=_)_|!(?=!))"
        // These words before a number make a link.
        R"(|(?<=ISBN|RFC|PMID) )");
    return withSignsReplaced(text, signs, characterReference);
}

} // namespace

Markup markupOfPage(std::string_view path) {
    const std::string suffix = lowerAscii(path.substr(path.rfind('.') + 1));
    return suffix == "wiki" || suffix == "wikitext" || suffix == "mediawiki" ? Markup::Wikitext
           : suffix == "html" || suffix == "htm"                             ? Markup::Html
           : suffix == "mdx"                                                 ? Markup::Mdx
                                                                             : Markup::Markdown;
}

std::string codeBlock(const std::string& lines, Markup markup) {
    if (markup == Markup::Wikitext || markup == Markup::Html) {
        // Tabs would become spaces.
        std::vector<std::string> pieces = split(lines, '\t');
        std::ranges::transform(pieces, pieces.begin(), escapeMarkup);
        return "<pre>\n" + join(pieces, "\t") + "</pre>\n";
    }
    std::string fence = "```";
    while (lines.find(fence) != std::string::npos) {
        fence += '`';
    }
    return fence + '\n' + lines + fence + '\n';
}

std::string markdownAsMdx(const std::string& markdown) {
    static const QRegularExpression statement("^(i(?=mport )|e(?=xport ))",
                                              QRegularExpression::MultilineOption);
    return withSignsReplaced(QString::fromStdString(markdown), statement, characterReference).toStdString();
}

std::string escapeText(std::string_view text, Markup markup) {
    std::string spaced(text);
    std::ranges::replace_if(
        spaced, [](unsigned char letter) { return letter < ' '; }, ' ');
    const QString line = QString::fromStdString(std::string(trim(spaced)));
    switch (markup) {
    case Markup::Markdown:
        return markdownText(line).toStdString();
    case Markup::Mdx:
        return markdownAsMdx(markdownText(line).toStdString());
    case Markup::Wikitext:
        return wikitextText(line).toStdString();
    case Markup::Html:
        break;
    }
    return escapeMarkup(line.toStdString());
}

std::string escapeMarkup(std::string_view text) {
    QString escaped = QString::fromUtf8(text.data(), std::ssize(text)).toHtmlEscaped();
    for (QChar& letter : escaped) {
        if (letter.unicode() < ' ' && letter != '\n') {
            letter = ' ';
        } else if (letter.unicode() >= 0xFFFE) {
            letter = QChar::ReplacementCharacter;
        }
    }
    return escaped.toStdString();
}

std::string dataUrl(std::string_view mimeType, std::string_view bytes) {
    return "data:" + std::string(mimeType) + ";base64," +
           QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64().toStdString();
}

} // namespace lw::io
