#include "app/cli/mark_content.h"

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/io/sheets/table_writer.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

/// The format that each command gives a page, unless its mark names a format or a file.
const std::map<std::string, std::string> markFormats{
    {"table", "md"},        {"value", "text"}, {"rate", "json"},  {"map", "png"},
    {"chart", "png"},       {"survey", "md"},  {"compare", "md"}, {"simulate", "png"},
    {"sensitivity", "png"}, {"sweep", "png"},  {"scatter", "png"}};

bool namesOutput(const std::string& word) {
    return word.starts_with("-o") || word.starts_with("--output") || word.starts_with("--format");
}

/// An expression may go without quotes here, since no shell reads it.
std::vector<std::string> withJoinedExpression(std::vector<std::string> words) {
    while (words.size() > 2 && !words[1].starts_with("--") && !words[2].starts_with("--") &&
           words[2] != "-o") {
        words[1] += ' ' + words[2];
        words.erase(words.begin() + 2);
    }
    return words;
}

/// A name that tells the page and the command, and that no other command has.
QString pictureNameFor(const io::PageMark& mark, const QFileInfo& page, bool isSvg) {
    constexpr int longestName = 60;
    static const QRegularExpression separators("[^a-z0-9_]+");
    static const QRegularExpression unusual("[^a-z0-9_ -]");
    const QString command = qt(join(mark.words, " "));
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

Result<MarkContent> pictureContent(const CapturedOutput& output, const io::PageMark& mark,
                                   const QFileInfo& page) {
    const bool isSvg = output.format == Format::Svg;
    const QString name = output.file ? qt(*output.file) : pictureNameFor(mark, page, isSvg);
    const QDir folder(page.absoluteDir().canonicalPath());
    const QString path = resolvedPath(QDir::cleanPath(folder.absoluteFilePath(name)));
    const QString relative = folder.relativeFilePath(path);
    if (path.isEmpty() || relative.startsWith("../") || QDir::isAbsolutePath(relative)) {
        return fail(name.toStdString(), "isn't below the page's folder, and figures are written only there");
    }
    if (!path.endsWith(isSvg ? ".svg" : ".png", Qt::CaseInsensitive)) {
        return fail(name.toStdString(), "a figure's file must end in .png or .svg");
    }
    return checkFigureSize(output.figure->size).map([&] {
        return MarkContent{
            fmt::format("![{}]({})",
                        io::escapeMarkdown(qt(output.figure->description).simplified().toStdString()),
                        QUrl::toPercentEncoding(relative, "/").toStdString()),
            MarkPicture{*output.figure, isSvg, path}};
    });
}

std::string fencedCode(const std::string& text) {
    std::string fence = "```";
    while (text.find(fence) != std::string::npos) {
        fence += '`';
    }
    return fence + '\n' + text + fence + '\n';
}

std::string rateValue(const std::string& json) {
    const Json output = Json::parse(json).at("output");
    return output.empty() ? "none" : fixedNumber(output.front().get<double>(), 1);
}

} // namespace

Result<MarkContent> contentOf(const io::PageMark& mark, const QFileInfo& page, const Project& project) {
    const std::string command = mark.words.empty() ? "" : mark.words.front();
    if (!markFormats.contains(command)) {
        std::vector<std::string> valid(markFormats.size());
        std::ranges::transform(markFormats, valid.begin(), [](const auto& entry) { return entry.first; });
        return fail("", unknownName("mark", command, valid));
    }
    if (std::ranges::any_of(mark.words, [](const std::string& word) { return word.starts_with("--save"); })) {
        return fail("--save", "changes a project, which a page may not do");
    }
    std::vector<std::string> words = command == "value" ? withJoinedExpression(mark.words) : mark.words;
    const bool ownFormat = std::ranges::any_of(words, namesOutput);
    if (!ownFormat) {
        words.push_back("--format=" + markFormats.at(command));
    }
    CapturedOutput output;
    {
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(page.absolutePath());
        if (const auto ran = runCommand(words, project); !ran) {
            return fail(ran.error());
        }
    }
    static const QStringList wikiSuffixes{"wiki", "wikitext", "mediawiki"};
    if (wikiSuffixes.contains(page.suffix(), Qt::CaseInsensitive) && command != "rate" &&
        command != "value") {
        return fail("", "tables and pictures are written as Markdown, which a wiki page can't show");
    }
    if (output.figure) {
        return pictureContent(output, mark, page);
    }
    if (output.file) {
        return fail(*output.file, "a mark writes only pictures: PNG or SVG");
    }
    if (command == "rate" && !ownFormat) {
        return MarkContent{rateValue(output.text)};
    }
    if (command == "value" && output.format == Format::Text) {
        return MarkContent{io::escapeMarkdown(trim(output.text))};
    }
    if (!mark.standsAlone) {
        return fail("", fmt::format("{} gives several lines, so its marks can't share a line with other text",
                                    inQuotes(mark.command)));
    }
    return MarkContent{output.format == Format::Markdown ? output.text : fencedCode(output.text)};
}

} // namespace lw::app
