#include "tests/cli/rendered_page.h"

#include "tests/support/projects.h"

#include <QProcess>
#include <QRegularExpression>

namespace lw::test {
namespace {

/// What each of these elements holds.
QStringList htmlElements(const QString& html, const QString& names) {
    const QRegularExpression element("<(" + names + R"()(?: [^>]*)?>(.*?)</\1>)",
                                     QRegularExpression::DotMatchesEverythingOption);
    QStringList found;
    for (auto matches = element.globalMatch(html); matches.hasNext();) {
        found += matches.next().captured(2);
    }
    return found;
}

QString shownHtmlText(QString html) {
    static const QRegularExpression unseen("</?p>|<wbr ?/?>");
    // Text can't pass for a tag, nor a tag for text.
    return html.remove(unseen)
        .replace('<', "‹")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&#39;", "'")
        .replace("&amp;", "&")
        .simplified();
}

} // namespace

RenderedPage PageParser::render(const QString& path) const {
    QProcess process;
    process.start(command.front(), command.mid(1));
    // MediaWiki first drops each comment, with its line if it has one to itself. pandoc would leave a space.
    static const QRegularExpression dropped(R"(^<!--(?:(?!-->).)*-->\n|<!--.*?-->)",
                                            QRegularExpression::MultilineOption);
    process.write(suffix == "wiki" ? QString(contentsOf(path)).remove(dropped).toUtf8() : contentsOf(path));
    process.closeWriteChannel();
    if (!process.waitForFinished(60'000) || process.exitCode() != 0) {
        qFatal("%s failed: %s", qPrintable(name()), process.readAllStandardError().constData());
    }
    static const QRegularExpression comment("<!--.*?-->", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression whole("<table.*?</table>",
                                          QRegularExpression::DotMatchesEverythingOption);
    RenderedPage page{.html = QString(process.readAllStandardOutput()).remove(comment)};
    for (const QString& table : htmlElements(page.html, "table")) {
        QStringList rows;
        for (const QString& row : htmlElements(table, "tr")) {
            QStringList cells = htmlElements(row, "td|th");
            std::ranges::transform(cells, cells.begin(), shownHtmlText);
            rows += cells.join(" | ");
        }
        page.tables += rows.join('\n');
    }
    page.paragraphs = htmlElements(QString(page.html).remove(whole), "p|li|h[1-6]");
    std::ranges::transform(page.paragraphs, page.paragraphs.begin(), shownHtmlText);
    page.paragraphs.removeAll(QString());
    return page;
}

const QList<PageParser>& pageParsers() {
    static const QList<PageParser> parsers{
        {"md", {"cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", "-e", "strikethrough"}},
        {"md", {"pandoc", "--wrap=none", "-f", "gfm"}},
        {"wiki", {"pandoc", "--wrap=none", "-f", "mediawiki"}},
        {"html", {"pandoc", "--wrap=none", "-f", "html"}}};
    return parsers;
}

} // namespace lw::test
