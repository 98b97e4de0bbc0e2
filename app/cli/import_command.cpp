#include "app/cli/balance_commands.h"
#include "app/cli/output.h"
#include "app/paint/qt_values.h"
#include "core/base/text.h"
#include "core/io/files/files.h"
#include "core/io/files/project_update.h"
#include "core/io/results/diff_writer.h"
#include "core/io/sheets/import.h"

#include <cstdio>

namespace lw::app {
namespace {

class ImportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("NAME", name_,
                       "An editable table, such as multipliers, or game for the game's biomes");
        arguments.text("FILE", file_, "CSV, TSV, Markdown or JSON; for game, also TypeScript");
        arguments.text("--encoding", options_.encoding,
                       "The file's encoding, such as GBK, if it isn't Unicode");
        arguments.flag("--dry-run", dryRun_, "Print what would change, and save nothing");
        output_.declare(arguments);
    }

    void useProjectFile(const std::string& file) override { projectFile_ = file; }

    Result<ExitStatus> run(const Project& overridden) override {
        // Overrides are for one run, so they mustn't reach the file.
        const auto project = projectFile_ && !dryRun_ ? io::loadProject(qt(*projectFile_)) : overridden;
        const auto bytes = io::readFile(qt(file_));
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(checkArguments(overridden), project, bytes, format);
            !problems.empty()) {
            return fail(problems);
        }
        const auto imported = io::importTable(*project, name_, *bytes, options_);
        if (!imported) {
            return failWithin(file_, imported.error());
        }
        for (const std::string& notice : imported->notices) {
            std::fprintf(stderr, "%s: %s\n", file_.c_str(), notice.c_str());
        }
        // The report goes first: if it can't be written, the exit status must mean that nothing was saved.
        const ProjectDiff diff = diffOf(*project, imported->project);
        auto reported = output_.write(*format == Format::Json ? io::diffAsJson(diff) : io::diffAsText(diff));
        if (!reported || dryRun_ || imported->project == *project) {
            return reported;
        }
        return io::saveChanges(qt(*projectFile_), *project, imported->project).map([] {
            return ExitStatus::Done;
        });
    }

private:
    Result<void> checkArguments(const Project& project) const {
        std::vector<std::string> names = io::editableTableIds(project);
        names.emplace_back(io::gameBiomesId);
        if (std::ranges::find(names, name_) == names.end()) {
            return fail("", unknownName("editable table", name_, names));
        }
        if (!projectFile_ && !dryRun_) {
            return fail("--project", "is required: name the project to change, or add --dry-run");
        }
        return {};
    }

    std::string name_;
    std::string file_;
    io::ImportOptions options_;
    std::optional<std::string> projectFile_;
    bool dryRun_ = false;
    Output output_{{Format::Text, Format::Json}};
};

} // namespace

std::unique_ptr<Command> makeImportCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace lw::app
