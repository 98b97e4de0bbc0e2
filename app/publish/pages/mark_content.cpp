#include "app/publish/pages/mark_content.h"

#include "app/paint/qt_values.h"
#include "core/base/seed.h"
#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// A name that tells the page and the command, and that no other command has.
QString pictureNameFor(const io::PageMark& mark, const QFileInfo& page, bool isSvg) {
    constexpr int longestName = 60;
    static const QRegularExpression separators("[^a-z0-9_]+");
    static const QRegularExpression unusual("[^a-z0-9_ -]");
    // tile-size=2 gives the same name as --tile-size 2.
    std::vector<std::string> words = mark.words;
    for (std::string& word : words) {
        if (const std::size_t sign = word.find('=');
            word.starts_with("--") && sign != std::string::npos &&
            mark.command.find(word.substr(0, sign + 1)) == std::string::npos) {
            word[sign] = ' ';
        }
    }
    const QString command = qt(join(words, " "));
    QString name = command.toLower().split(separators, Qt::SkipEmptyParts).join('-');
    if (name.size() > longestName || command.contains(unusual)) {
        name = name.left(longestName) + qt(fmt::format("-{:08x}", fnv1a(command.toStdString()) >> 32U));
    }
    return "figures/" + page.completeBaseName() + '-' + name + (isSvg ? ".svg" : ".png");
}

/// Where a write to the path would end up. Empty if a link on the way leads nowhere.
QString resolvedPath(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() || info.isSymLink() || info.isRoot()) {
        return info.canonicalFilePath();
    }
    const QString parent = resolvedPath(info.path());
    return parent.isEmpty() ? parent : QDir(parent).filePath(info.fileName());
}

Result<std::string> pictureLink(const QString& relative, const std::string& description,
                                const io::PageMark& mark) {
    const std::string words = io::escapeText(qt(description).simplified().toStdString(), mark.markup);
    const std::string url = QUrl::toPercentEncoding(relative, "/").toStdString();
    if (mark.markup == io::Markup::Html) {
        return fmt::format(R"(<img src="{}" alt="{}">)", url, words);
    }
    if (mark.markup != io::Markup::Wikitext) {
        // A tag would be a part of the picture's description.
        return fmt::format("![{}]({})", qt(words).remove("<wbr/>").toStdString(), url);
    }
    // A wiki has no folders.
    static const QRegularExpression refused(R"([#<>[\]|{}:%&\\\x00-\x1f]|~~~|'')");
    const QString name = QFileInfo(relative).fileName();
    if (const auto sign = refused.match(name); sign.hasMatch()) {
        return fail(name.toStdString(), "a wiki's file names can't hold " + sign.captured().toStdString());
    }
    return fmt::format("[[File:{}|{}alt={}]]", name.toStdString(), mark.isBlock() ? "none|" : "", words);
}

} // namespace

MarkContent valueContent(std::string_view text, const io::PageMark& mark) {
    return {io::escapeText(text, mark.inRawHtml && !mark.isBlock() ? io::Markup::Html : mark.markup)};
}

Result<MarkContent> blockContent(std::string lines, const io::PageMark& mark) {
    if (!mark.standsAlone) {
        return fail("", fmt::format("{} gives several lines, so its marks can't share a line with other text",
                                    inQuotes(mark.command)));
    }
    return MarkContent{std::move(lines)};
}

Result<MarkContent> pictureContent(Figure figure, bool isSvg, const std::optional<std::string>& file,
                                   const io::PageMark& mark, const QFileInfo& page) {
    const QString name = file ? qt(*file) : pictureNameFor(mark, page, isSvg);
    const QDir folder(page.absoluteDir().canonicalPath());
    const QString path = resolvedPath(QDir::cleanPath(folder.absoluteFilePath(name)));
    const QString relative = folder.relativeFilePath(path);
    if (path.isEmpty() || relative.startsWith("../") || QDir::isAbsolutePath(relative)) {
        return fail(name.toStdString(), "isn't below the page's folder, and figures are written only there");
    }
    if (!path.endsWith(isSvg ? ".svg" : ".png", Qt::CaseInsensitive)) {
        return fail(name.toStdString(), "a figure's file must end in .png or .svg");
    }
    return checkFigureSize(figure.size)
        .and_then([&] { return pictureLink(relative, figure.description, mark); })
        .map([&](const std::string& link) {
            return MarkContent{link, MarkPicture{std::move(figure), isSvg, path}};
        });
}

} // namespace lw::app
