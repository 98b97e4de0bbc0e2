#include "app/cli/command.h"
#include "app/cli/mark_content.h"
#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/paint/qt_values.h"
#include "app/publish/figure_recipe.h"
#include "core/base/text.h"
#include "core/io/files/file_set.h"
#include "core/io/files/files.h"
#include "core/io/files/text_encoding.h"
#include "core/map/game_maps.h"

#include <QDir>
#include <QImage>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// What would bring some pages up to date.
struct PagesRefresh {
    std::vector<io::PendingFile> pages;
    std::vector<MarkPicture> pictures;
    /// The recipe of every picture by its path, stale or not.
    std::map<QString, std::string> recipes;
    Diagnostics stale;
    Diagnostics problems;
    Diagnostics notices;
    int marks = 0;
};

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

/// The same text with other blank lines around it is left as it is.
bool saysTheSame(std::string_view written, std::string_view wanted) {
    return trim(written) == trim(wanted) &&
           (written.find('\n') == std::string::npos) == (wanted.find('\n') == std::string::npos);
}

std::string changeInWords(const io::PageMark& mark, std::string_view before, const MarkContent& content) {
    const std::string command = qt(mark.command).simplified().toStdString();
    const bool isValue = !content.picture && !content.text.ends_with('\n') && !trim(before).empty() &&
                         trim(before).find('\n') == std::string::npos;
    return isValue ? fmt::format("{}: {} -> {}", command, trim(before), content.text) : command;
}

void stagePicture(PagesRefresh& refresh, const std::string& place, const MarkPicture& picture) {
    const std::string name = QDir().relativeFilePath(picture.path).toStdString();
    const auto [known, isNew] = refresh.recipes.try_emplace(picture.path, picture.figure.recipe);
    if (known->second != picture.figure.recipe) {
        refresh.problems.push_back({place, fmt::format("an earlier mark writes another figure to {}", name)});
    } else if (isNew && !isCurrent(picture)) {
        refresh.pictures.push_back(picture);
        refresh.stale.push_back({place, name});
    }
}

/// A page that isn't UTF-8 can take plain ASCII, whatever its encoding is.
Result<MarkContent> fittingContent(MarkContent content, bool pageIsUtf8) {
    if (!pageIsUtf8 && characterCount(content.text) != content.text.size()) {
        return fail("",
                    "the page isn't UTF-8, and this text has letters beyond ASCII; name the page's encoding "
                    "with --encoding");
    }
    return content;
}

void planPage(PagesRefresh& refresh, const std::string& path, const io::Encoding& encoding,
              const Project& project) {
    const auto report = [](Diagnostics& list, const std::string& place, const Diagnostics& items) {
        std::ranges::copy(failWithin(place, items).value(), std::back_inserter(list));
    };
    const auto bytes = io::readFile(qt(path));
    if (!bytes) {
        std::ranges::copy(bytes.error(), std::back_inserter(refresh.problems));
        return;
    }
    const auto text = encoding ? io::decodeExactly(*bytes, *encoding) : bytes;
    Diagnostics notices;
    const auto marks =
        text.and_then([&](const std::string& page) { return io::findPageMarks(page, notices); });
    report(refresh.notices, path, notices);
    if (!marks) {
        return report(refresh.problems, path, marks.error());
    }
    const bool isUtf8 = isValidUtf8(*text);
    const QFileInfo page(QFileInfo(qt(path)).absoluteFilePath());
    std::string refreshed;
    std::size_t copied = 0;
    for (const io::PageMark& mark : *marks) {
        const std::string place = fmt::format("{}: line {}", path, mark.line);
        const auto content = contentOf(mark, page, project).and_then([isUtf8](const MarkContent& made) {
            return fittingContent(made, isUtf8);
        });
        if (!content) {
            report(refresh.problems, place, content.error());
            continue;
        }
        const std::string before = text->substr(mark.begin, mark.end - mark.begin);
        if (const std::string after = mark.filled(content->text); !saysTheSame(before, after)) {
            refreshed += text->substr(copied, mark.begin - copied) + after;
            copied = mark.end;
            refresh.stale.push_back({place, changeInWords(mark, before, *content)});
        }
        if (content->picture) {
            stagePicture(refresh, place, *content->picture);
        }
        ++refresh.marks;
    }
    if (copied == 0) {
        return;
    }
    refreshed += text->substr(copied);
    if (const auto encoded = encoding ? io::encodeText(refreshed, *encoding) : refreshed) {
        refresh.pages.push_back({qt(path), *encoded});
    } else {
        report(refresh.problems, path, encoded.error());
    }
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

Result<void> writeRefresh(const PagesRefresh& refresh) {
    std::vector<io::PendingFile> files;
    for (const MarkPicture& picture : refresh.pictures) {
        if (auto replaceable =
                checkNotHandMade(picture.path).and_then([&] { return checkKeepsGameMaps(picture); });
            !replaceable) {
            return replaceable;
        }
        const auto bytes = picture.isSvg ? figureSvg(picture.figure) : figurePng(picture.figure);
        if (!bytes) {
            return failWithin(picture.path.toStdString(), bytes.error());
        }
        files.push_back({picture.path, *bytes});
    }
    QStringList made;
    for (const io::PendingFile& file : files) {
        makeFolders(QFileInfo(file.path).path(), made);
    }
    std::ranges::copy(refresh.pages, std::back_inserter(files));
    auto written = io::writeFiles(files);
    while (!written && !made.isEmpty()) {
        QDir().rmdir(made.takeLast());
    }
    return written;
}

class DocsCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.texts("PAGE", pages_, "Markdown pages with <!-- landwright: COMMAND --> marks");
        arguments.text("--encoding", encoding_, "The pages' encoding, such as GBK, if it isn't UTF-8");
        arguments.flag("--check", checkOnly_,
                       "Write nothing; name what is stale, and exit with 1 if anything is");
    }

    Result<ExitStatus> run(const Project& project) override {
        PagesRefresh refresh;
        for (const std::string& page : pages_) {
            planPage(refresh, page, encoding_, project);
        }
        for (const Diagnostic& notice : refresh.notices) {
            printMessage(describe({notice}));
        }
        if (!refresh.problems.empty()) {
            return fail(refresh.problems);
        }
        if (const auto written = checkOnly_ ? Result<void>() : writeRefresh(refresh); !written) {
            return fail(written.error());
        }
        std::string report;
        for (const Diagnostic& item : refresh.stale) {
            report +=
                fmt::format("{}: {} {}\n", item.place, checkOnly_ ? "stale:" : "refreshed", item.message);
        }
        const ExitStatus status = checkOnly_ && !report.empty() ? ExitStatus::CheckFailed : ExitStatus::Done;
        return Output({Format::Text})
            .write(report.empty() ? fmt::format("Up to date: {}.\n", counted(refresh.marks, "mark")) : report)
            .map([status](ExitStatus) { return status; });
    }

private:
    std::vector<std::string> pages_;
    io::Encoding encoding_;
    bool checkOnly_ = false;
};

} // namespace

std::unique_ptr<Command> makeDocsCommand() {
    return std::make_unique<DocsCommand>();
}

} // namespace lw::app
