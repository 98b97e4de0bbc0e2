#pragma once

#include <QStringList>

namespace lw::test {

/// A page as a parser of its markup shows it. Texts have single spaces, and keep any tag that isn't a cell's
/// or a paragraph's own, so that text which has become markup shows.
struct RenderedPage {
    /// A line for each row, with " | " between its cells.
    QStringList tables;
    /// With headings and the items of lists.
    QStringList paragraphs;
    QString html;
};

/// A program that turns a page into HTML, and the pages that it takes.
struct PageParser {
    QString suffix;
    QStringList command;

    QString name() const { return command.front() + " on ." + suffix; }
    RenderedPage render(const QString& path) const;
};

/// cmark-gfm and pandoc on Markdown, then pandoc on wikitext and on HTML.
const QList<PageParser>& pageParsers();

} // namespace lw::test
