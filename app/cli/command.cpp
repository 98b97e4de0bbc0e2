#include "app/cli/command.h"

#include "app/cli/game_arguments.h"
#include "app/cli/shared_arguments.h"
#include "app/paint/qt_values.h"
#include "core/base/worker.h"
#include "core/io/files/files.h"
#include "core/io/files/working_folder.h"
#include "core/planner/worth/figures.h"
#include "core/project/options.h"

#include <list>

namespace lw::app {
namespace {

std::vector<CommandInfo> allCommands() {
    std::vector<CommandInfo> commands{
        {"new", "Write the default project to a new file", makeNewCommand},
        {"map", "Generate a map, or draw a sheet of them", makeMapCommand},
        {"pack", "Write the bookmarks and layouts to a folder, with notes and metrics", makePackCommand},
        {"funnel", "Where a wonder may stand, and how many tiles each clause removes", makeFunnelCommand},
        {"rate", "A building's hourly output and input, with its factors", makeRateCommand},
        {"table", "Print one of the project's tables", makeTableCommand},
        {"chart", "Draw a chart as PNG or SVG", makeChartCommand},
        {"plan", "The villages and buildings that deliver the most baskets", makePlanCommand},
        {"sensitivity", "Which numbers move a figure most", makeSensitivityCommand},
        {"tune", "The smallest change that meets a goal", makeTuneCommand},
        {"report", "Write a balance report as one HTML file", makeReportCommand},
        {"docs", "Refresh the marked tables, values and figures of pages", makeDocsCommand},
    };
    std::ranges::copy(surveyCommands(), std::back_inserter(commands));
    std::ranges::copy(balanceCommands(), std::back_inserter(commands));
    return commands;
}

bool makesVillages(std::string_view command) {
    constexpr std::array<std::string_view, 7> others{"new",  "rate",  "import", "export",
                                                     "diff", "notes", "merge"};
    return std::ranges::find(others, command) == others.end();
}

struct ProjectArguments {
    std::optional<std::string> file;
    std::optional<std::string> option;
    std::vector<std::string> overrides;

    void declare(Arguments& arguments) {
        arguments.text("--project", file, "The project file (default: the built-in project)");
        arguments.text("--option", option, "Use one of the project's named options, by its id");
        arguments.texts("--set", overrides, "Override a value for this run: PATH=VALUE; may be repeated");
    }

    Result<Project> load(const Project& otherwise) const {
        auto project = file ? io::loadProject(qt(*file)) : otherwise;
        if (project && option) {
            project = withOption(*project, *option);
            project = project ? project : failWithin("--option", project.error());
        }
        if (!project || overrides.empty()) {
            return project;
        }
        Edits edits;
        for (const std::string& assignment : overrides) {
            auto edit = Edit::parse(assignment);
            if (!edit) {
                return failWithin("--set", edit.error());
            }
            edits.push_back(std::move(*edit));
        }
        project = project->with(edits);
        return project ? project : failWithin("--set", project.error());
    }

    /// `withVillages` gives the project its source of villages.
    Result<ExitStatus> run(Command& command, const Project& otherwise,
                           const std::function<Result<Project>(const Project&)>& withVillages) const {
        if (file) {
            command.useProjectFile(io::WorkingFolder::locate(qt(*file)).toStdString());
            printEncodingWarning(*file);
        }
        if (option && *option != mainOptionId) {
            command.useOption(*option);
        }
        const auto start = command.startingProject();
        if (!start) {
            return fail(start.error());
        }
        if (*start && file) {
            return fail("--project", "can't be given together with a template");
        }
        return load(start->value_or(otherwise)).and_then([&](const Project& loaded) {
            if (loaded.doubtfulKeys() != otherwise.doubtfulKeys()) {
                printLoadWarnings(file.value_or("--set"), loaded);
            }
            return withVillages(loaded).and_then([&](const Project& joined) { return command.run(joined); });
        });
    }
};

} // namespace

Result<ExitStatus> runCommand(const std::vector<std::string>& words, const Project& project) {
    for (const CommandInfo& info : allCommands()) {
        if (info.name == words.front()) {
            Arguments arguments(info.name, info.summary);
            ProjectArguments projectArguments;
            const std::unique_ptr<Command> command = info.make();
            command->declare(arguments);
            projectArguments.declare(arguments);
            const auto runNothing = [](const std::string& /*command*/) -> Result<void> {
                return fail("", "a page can't run a program; give --generator to the docs command instead");
            };
            arguments.custom("--generator", "COMMAND", runNothing, "");
            return arguments.read({words.begin() + 1, words.end()}).and_then([&] {
                return projectArguments.run(*command, project, [&](const Project& loaded) {
                    return loaded.withGame(project.game());
                });
            });
        }
    }
    return fail("", "there is no command " + words.front());
}

ExitStatus runCommandLine(int argc, const char* const* argv) {
    planner::offerFigures();
    Arguments program("landwright-cli", "Maps, rates, tables and charts from a Landwright project.");
    ProjectArguments project;
    struct Offered {
        Arguments arguments;
        std::unique_ptr<Command> command;
        GameArguments game;
    };
    // A list, since arguments are bound to its members.
    std::list<Offered> commands;
    for (const CommandInfo& info : allCommands()) {
        commands.push_back({program.command(info.name, info.summary), info.make()});
        Offered& offered = commands.back();
        offered.command->declare(offered.arguments);
        project.declare(offered.arguments);
        if (makesVillages(info.name)) {
            offered.game.declare(offered.arguments);
        }
    }
    if (const auto status = program.parse(argc, argv)) {
        return *status;
    }
    const Offered& chosen =
        *std::ranges::find_if(commands, [](const Offered& offered) { return offered.arguments.chosen(); });
    const auto withVillages = [&chosen](const Project& loaded) { return chosen.game.join(loaded); };
    Result<ExitStatus> status;
    if (const auto ran =
            attempt([&] { status = project.run(*chosen.command, Project::defaults(), withVillages); });
        !ran) {
        status = fail(ran.error());
    }
    if (!status) {
        printProblems(status.error());
    }
    return status.value_or(ExitStatus::BadInput);
}

} // namespace lw::app
