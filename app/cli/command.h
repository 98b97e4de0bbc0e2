#pragma once

#include "app/arguments/arguments.h"
#include "core/project/project.h"

#include <memory>

namespace lw::app {

/// One command of landwright-cli. `--project`, `--option` and `--set` are handled before it runs.
class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Arguments& arguments) = 0;
    /// Called before run(), for a command that writes the project back.
    virtual void useProjectFile(const std::string& /*file*/) {}
    /// Likewise, with the option that it is then to change.
    virtual void useOption(const std::string& /*id*/) {}
    /// Called before run(), for a command that can start from another project than the usual one.
    virtual Result<std::optional<Project>> startingProject() const { return std::nullopt; }
    /// An error means bad input: it is printed, and the exit status is 2.
    virtual Result<ExitStatus> run(const Project& project) = 0;
};

struct CommandInfo {
    const char* name;
    const char* summary;
    std::unique_ptr<Command> (*make)();
};

/// The commands that scan seeds or test the project.
std::vector<CommandInfo> surveyCommands();
/// The commands that change or compare projects.
std::vector<CommandInfo> balanceCommands();

std::unique_ptr<Command> makeNewCommand();
std::unique_ptr<Command> makeMapCommand();
std::unique_ptr<Command> makePackCommand();
std::unique_ptr<Command> makeFunnelCommand();
std::unique_ptr<Command> makeRateCommand();
std::unique_ptr<Command> makeTableCommand();
std::unique_ptr<Command> makeChartCommand();
std::unique_ptr<Command> makePlanCommand();
std::unique_ptr<Command> makeSensitivityCommand();
std::unique_ptr<Command> makeTuneCommand();
std::unique_ptr<Command> makeReportCommand();
std::unique_ptr<Command> makeDocsCommand();

/// Runs one command, named by the first word, on `project` unless the words name another.
Result<ExitStatus> runCommand(const std::vector<std::string>& words, const Project& project);

ExitStatus runCommandLine(int argc, const char* const* argv);

} // namespace lw::app
