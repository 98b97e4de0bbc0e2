#include "app/cli/command.h"
#include "app/cli/mark_commands.h"
#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/io/pages/page_files.h"

#include <QDir>
#include <fmt/format.h>

namespace lw::app {
namespace {

/// A line for each stale text and picture.
std::string staleLines(const PageRefresh& page, const char* verb) {
    std::string lines;
    for (const StaleMark& mark : page.stale) {
        const std::string start = fmt::format("{}: line {}: {} ", page.path.toStdString(), mark.line, verb);
        if (mark.isValue && !trim(mark.before).empty()) {
            lines +=
                fmt::format("{}{}: {} -> {}\n", start, mark.command, trim(mark.before), trim(mark.after));
        } else if (mark.before != mark.after) {
            lines += start + mark.command + '\n';
        }
        if (mark.picture) {
            lines += start + QDir().relativeFilePath(mark.picture->path).toStdString() + '\n';
        }
    }
    return lines;
}

class DocsCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.texts("PAGE", pages_,
                        "Markdown, MDX, wikitext or HTML pages with <!-- landwright: COMMAND --> marks, or "
                        "folders of them");
        arguments.text("--encoding", encoding_, "The pages' encoding, such as GBK, if it isn't UTF-8");
        arguments.flag("--check", checkOnly_,
                       "Write nothing; name what is stale, and exit with 1 if anything is");
    }

    Result<ExitStatus> run(const Project& project) override {
        PageChecker checker(markCommands(project), encoding_);
        std::vector<PageRefresh> pages;
        Diagnostics problems;
        std::string report;
        int marks = 0;
        QStringList places(std::ssize(pages_));
        std::ranges::transform(pages_, places.begin(), [](const std::string& place) { return qt(place); });
        for (const io::FoundPage& found : io::pagesAt(places)) {
            const std::string path = found.path.toStdString();
            const PageRefresh& page = pages.emplace_back(checker.check(found.path));
            for (const Diagnostic& notice : page.notices) {
                printMessage(describe(failWithin(path, {notice}).value()));
            }
            std::ranges::copy(failWithin(path, page.problems).value(), std::back_inserter(problems));
            report += staleLines(page, checkOnly_ ? "stale:" : "refreshed");
            marks += page.marks;
        }
        if (pages.empty()) {
            return fail(listInWords(pages_), "no page there holds a mark");
        }
        if (!problems.empty()) {
            return fail(problems);
        }
        if (const auto written = checkOnly_ ? Result<void>() : writePages(pages); !written) {
            return fail(written.error());
        }
        const ExitStatus status = checkOnly_ && !report.empty() ? ExitStatus::CheckFailed : ExitStatus::Done;
        return Output({Format::Text})
            .write(report.empty() ? fmt::format("Up to date: {}.\n", counted(marks, "mark")) : report)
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
