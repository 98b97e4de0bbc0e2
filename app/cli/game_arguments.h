#pragma once

#include "app/arguments/arguments.h"
#include "core/project/game_command.h"

namespace lw::app {

/// `--generator`, `--generator-timeout` and `--tile`, for a command that can make villages.
class GameArguments {
public:
    /// After the command's own arguments, whose `--tile` it shares.
    void declare(Arguments& arguments);

    /// The project, with its villages from the program if one was named. A command that the project remembers
    /// is only mentioned.
    Result<Project> join(const Project& project) const;

private:
    std::optional<Arguments> arguments_;
    std::optional<std::string> command_;
    std::vector<std::string> tiles_;
    int timeout_ = 0;
};

} // namespace lw::app
