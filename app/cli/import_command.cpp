#include "app/cli/answer_arguments.h"
#include "app/cli/balance_commands.h"
#include "app/cli/output.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/files/project_update.h"
#include "core/io/results/diff_writer.h"
#include "core/io/results/notes_writer.h"
#include "core/io/sheets/link/linked_workbook.h"
#include "core/project/options.h"

#include <cstdio>

namespace lw::app {
namespace {

class ImportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text(
            "NAME", name_,
            "An editable table, such as multipliers; workbook for every sheet that fits one; or game "
            "for the game's biomes");
        arguments.text("FILE", file_,
                       ".xlsx, .ods, CSV, TSV, Markdown, wikitext or JSON; for game, also TypeScript "
                       "(default: the linked workbook)");
        answers_.declare(arguments);
        arguments.text("--encoding", encoding_, "The file's encoding, such as GBK, if it isn't Unicode");
        arguments.flag("--link", link_, "Remember this file and the answers, in place of any other");
        arguments.flag("--no-link", noLink_, "Remember neither the file nor the answers");
        arguments.flag("--dry-run", dryRun_, "Print what would change, and save nothing");
        arguments.flag("--check", check_, "As --dry-run, and exit with 1 if anything would change");
        output_.declare(arguments);
    }

    void useProjectFile(const std::string& file) override { projectFile_ = qt(file); }
    void useOption(const std::string& id) override { option_ = id; }

    Result<ExitStatus> run(const Project& overridden) override {
        dryRun_ |= check_;
        // Overrides are for one run, so they mustn't reach the file.
        const bool saves = !projectFile_.isEmpty() && !dryRun_;
        const auto whole = saves ? io::loadProject(projectFile_) : overridden;
        const auto project = whole && saves && option_ ? withOption(*whole, *option_) : whole;
        const std::string file = file_.value_or(io::linkedPath(overridden, projectFile_).toStdString());
        const auto bytes = file.empty()
                               ? fail("FILE", "is required, since the project has no linked workbook")
                               : io::readFile(qt(file));
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(checkArguments(overridden), project, bytes, format);
            !problems.empty()) {
            return fail(problems);
        }
        const auto imported = importFile(*project, file, *bytes);
        if (!imported) {
            return fail(imported.error());
        }
        // The report goes first: if it can't be written, the exit status must mean that nothing was saved.
        const ProjectDiff diff = diffOf(*project, imported->values);
        auto reported =
            output_.write(*format == Format::Json ? io::diffAsJson(diff)
                                                  : io::notesAsText(patchNotes(*project, imported->values),
                                                                    io::Readers::Designers));
        if (reported && check_ && !diff.values.empty()) {
            return ExitStatus::CheckFailed;
        }
        if (!reported || dryRun_ || imported->linked == *project) {
            return reported;
        }
        return (option_ ? saveOption(*whole, *findById(optionsOf(*whole), *option_), imported->linked)
                        : imported->linked)
            .and_then([&](const Project& changed) { return io::saveChanges(projectFile_, *whole, changed); })
            .map([] { return ExitStatus::Done; });
    }

private:
    struct Imported {
        Project values;
        /// With what is remembered of the file too.
        Project linked;
    };

    Result<void> checkArguments(const Project& project) const {
        std::vector<std::string> names = io::editableTableIds(project);
        names.emplace_back(io::workbookId);
        names.emplace_back(io::gameBiomesId);
        if (std::ranges::find(names, name_) == names.end()) {
            return fail("", unknownName("editable table", name_, names));
        }
        if (projectFile_.isEmpty() && !dryRun_) {
            return fail("--project", "is required: name the project to change, or add --dry-run");
        }
        if (link_ && (noLink_ || name_ == io::gameBiomesId)) {
            return fail("--link",
                        noLink_ ? "conflicts with --no-link" : "is for tables, not the game's biomes");
        }
        if (link_ && option_) {
            return fail("--link", "conflicts with --option: only the main project has a linked workbook");
        }
        return {};
    }

    Result<Imported> importFile(const Project& project, const std::string& file,
                                const std::string& bytes) const {
        const bool isLinked = io::isLinkedFile(project, projectFile_, qt(file));
        const io::Encoding encoding = isLinked && !encoding_ ? workbookLinkOf(project)->encoding : encoding_;
        const auto source = io::readImportSource(bytes, encoding);
        if (!source) {
            return failWithin(file, source.error());
        }
        const auto given = answers_.resolve(project, *source, name_,
                                            io::rememberedAnswers(project, projectFile_, qt(file), *source));
        if (!given) {
            return fail(given.error());
        }
        const auto answers = io::answersForTable(project, *source, name_, *given);
        if (!answers) {
            return failWithin(file, answers.error());
        }
        const io::ImportPreview preview = io::previewImport(project, *source, *answers);
        Diagnostics problems = answers_.unused(preview);
        std::ranges::move(failWithin(file, preview.problems).value(), std::back_inserter(problems));
        if (!problems.empty()) {
            std::ranges::move(failWithin(file, adviceOn(preview)).value(), std::back_inserter(problems));
            return fail(problems);
        }
        for (const std::string& notice : preview.notices) {
            std::fprintf(stderr, "%s: %s\n", file.c_str(), notice.c_str());
        }
        // The first workbook that changes a project becomes its master.
        const bool first = name_ == io::workbookId && source->isWorkbook && !workbookLinkOf(project) &&
                           preview.project != project;
        if (noLink_ || dryRun_ || option_ || !(link_ || first || isLinked)) {
            return Imported{preview.project, preview.project};
        }
        if (!isLinked) {
            std::fprintf(stderr, "%s: is now linked: \"import workbook\" without a file takes its changes.\n",
                         file.c_str());
        }
        return io::linkedProject(preview, *answers, projectFile_, qt(file), encoding)
            .and_then([&](const Project& linked) {
                return keepingSheets(linked, isLinked && !link_ ? &project : nullptr);
            })
            .map([&](const Project& linked) {
                return Imported{preview.project, linked};
            });
    }

    /// Importing some of the linked workbook's sheets doesn't unlink the others.
    static Result<Project> keepingSheets(const Project& linked, const Project* before) {
        auto link = workbookLinkOf(linked);
        if (before != nullptr) {
            auto sheets = workbookLinkOf(*before)->sheets;
            for (const auto& [name, table] : link->sheets) {
                if (table) {
                    sheets[name] = table;
                }
            }
            link->sheets = std::move(sheets);
        }
        return withWorkbookLink(linked, link);
    }

    std::optional<std::string> option_;
    std::string name_;
    std::optional<std::string> file_;
    io::Encoding encoding_;
    AnswerArguments answers_;
    QString projectFile_;
    bool link_ = false;
    bool noLink_ = false;
    bool dryRun_ = false;
    bool check_ = false;
    Output output_{{Format::Text, Format::Json}};
};

} // namespace

std::unique_ptr<Command> makeImportCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace lw::app
