#include "app/publish/pages/page_refresh.h"

#include "app/paint/painting_thread.h"
#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"
#include "core/base/text.h"
#include "core/base/worker.h"
#include "core/io/files/file_set.h"
#include "core/io/files/files.h"
#include "core/map/game_maps.h"

#include <QDir>
#include <QImage>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// Recipes are compared rather than pixels, which differ with each machine's fonts.
bool isCurrent(const MarkPicture& picture) {
    const auto carried = loadRecipe(picture.path);
    return carried && carried->showsSameAs(*io::Recipe::parse(picture.figure.recipe));
}

/// A whole picture without a recipe is someone's own work. One that is damaged is no loss.
Result<void> checkNotHandMade(const QString& path) {
    if (QFileInfo(path).isFile() && !loadRecipe(path) && !QImage(path).isNull()) {
        return fail(path.toStdString(),
                    "wasn't drawn by Landwright, or has been edited since, so it isn't replaced; "
                    "delete it, or give the mark another file with -o");
    }
    return {};
}

/// Forgetting a flag mustn't swap the game's maps for the model's.
Result<void> checkKeepsGameMaps(const MarkPicture& picture) {
    if (const auto carried = loadRecipe(picture.path);
        carried && carried->generator == gameGeneratorVersion &&
        io::Recipe::parse(picture.figure.recipe)->generator != gameGeneratorVersion) {
        return fail(picture.path.toStdString(), "is from the game's generator, so it isn't replaced; give "
                                                "--generator, or delete it");
    }
    return {};
}

/// Makes the folders that a path lacks, and lists them outermost first.
void makeFolders(const QString& folder, QStringList& made) {
    if (!QFileInfo::exists(folder)) {
        makeFolders(QFileInfo(folder).path(), made);
        if (QDir().mkdir(folder)) {
            made += folder;
        }
    }
}

void addAtLine(Diagnostics& list, int line, const Diagnostics& items) {
    std::ranges::copy(failWithin(fmt::format("line {}", line), items).value(), std::back_inserter(list));
}

Result<std::string> pictureBytes(const MarkPicture& picture) {
    Result<std::string> bytes = fail("", "wasn't drawn");
    onPaintingThread([&] { bytes = picture.isSvg ? figureSvg(picture.figure) : figurePng(picture.figure); });
    return bytes ? bytes : failWithin(picture.path.toStdString(), bytes.error());
}

} // namespace

PageRefresh PageChecker::check(const QString& path) {
    PageRefresh page{path};
    const auto bytes = io::readFile(path);
    if (!bytes) {
        page.problems = {{"", bytes.error().front().message}};
        return page;
    }
    page.bytesBefore = page.bytesAfter = *bytes;
    const auto text = encoding_ ? io::decodeExactly(*bytes, *encoding_) : bytes;
    const auto marks = text.and_then([&](const std::string& decoded) {
        return io::findPageMarks(decoded, io::markupOfPage(path.toStdString()), page.notices);
    });
    if (!marks) {
        page.problems = marks.error();
        return page;
    }
    page.marks = static_cast<int>(marks->size());
    const bool isUtf8 = isValidUtf8(*text);
    std::string refreshed;
    std::size_t copied = 0;
    for (const io::PageMark& mark : *marks) {
        if (stopOfJob().stop_requested()) {
            page.problems = {{"", "was stopped"}};
            return page;
        }
        const auto filled =
            checkMark(page, mark, std::string_view(*text).substr(mark.begin, mark.end - mark.begin), !isUtf8);
        if (!filled) {
            addAtLine(page.problems, mark.line, filled.error());
        } else if (*filled) {
            refreshed += text->substr(copied, mark.begin - copied) + **filled;
            copied = mark.end;
        }
    }
    if (copied > 0) {
        refreshed += text->substr(copied);
        if (const auto encoded = encoding_ ? io::encodeText(refreshed, *encoding_) : refreshed) {
            page.bytesAfter = *encoded;
        } else {
            std::ranges::copy(encoded.error(), std::back_inserter(page.problems));
        }
    }
    return page;
}

Result<std::optional<std::string>> PageChecker::checkMark(PageRefresh& page, const io::PageMark& mark,
                                                          std::string_view written, bool takesOnlyAscii) {
    const auto content = run_(mark, QFileInfo(QFileInfo(page.path).absoluteFilePath()));
    if (!content) {
        return fail(content.error());
    }
    addAtLine(page.notices, mark.line, content->notices);
    if (takesOnlyAscii && characterCount(content->text) != content->text.size()) {
        return fail("",
                    "the page isn't UTF-8, and this text has letters beyond ASCII; name the page's encoding "
                    "with --encoding");
    }
    const std::optional<MarkPicture>& picture = content->picture;
    if (picture &&
        recipes_.try_emplace(picture->path, picture->figure.recipe).first->second != picture->figure.recipe) {
        return fail("", "an earlier mark writes another figure to " +
                            QDir().relativeFilePath(picture->path).toStdString());
    }
    const auto filled =
        mark.shows(written, content->text) ? std::nullopt : std::optional(mark.filled(content->text));
    const bool redraws = picture && !isCurrent(*picture);
    if (filled || redraws) {
        page.stale.push_back({.line = mark.line,
                              .command = qt(mark.command).simplified().toStdString(),
                              .before = std::string(written),
                              .after = filled.value_or(std::string(written)),
                              .picture = redraws ? picture : std::nullopt,
                              .isValue = !picture && !content->text.ends_with('\n') &&
                                         trim(written).find('\n') == std::string::npos});
    }
    return filled;
}

Result<void> writePages(const std::vector<PageRefresh>& pages) {
    std::vector<io::PendingFile> files;
    for (const PageRefresh& page : pages) {
        for (const StaleMark& mark : page.stale) {
            if (!mark.picture || std::ranges::count(files, mark.picture->path, &io::PendingFile::path) > 0) {
                continue;
            }
            const auto bytes = checkNotHandMade(mark.picture->path)
                                   .and_then([&] { return checkKeepsGameMaps(*mark.picture); })
                                   .and_then([&] { return pictureBytes(*mark.picture); });
            if (!bytes) {
                return fail(bytes.error());
            }
            files.push_back({mark.picture->path, *bytes});
        }
    }
    const std::size_t pictures = files.size();
    for (const PageRefresh& page : pages) {
        if (page.bytesAfter == page.bytesBefore) {
            continue;
        }
        if (io::readFile(page.path) != page.bytesBefore) {
            return fail(page.path.toStdString(), "has been edited since it was checked");
        }
        files.push_back({page.path, page.bytesAfter});
    }
    if (stopOfJob().stop_requested()) {
        return fail("", "was stopped");
    }
    QStringList made;
    for (std::size_t picture = 0; picture < pictures; ++picture) {
        makeFolders(QFileInfo(files[picture].path).path(), made);
    }
    auto written = io::writeFiles(files);
    while (!written && !made.isEmpty()) {
        QDir().rmdir(made.takeLast());
    }
    return written;
}

} // namespace lw::app
