#include "app/cli/game_arguments.h"

#include "core/io/generator/game_program.h"

#include <QDir>
#include <fmt/format.h>

namespace lw::app {

void GameArguments::declare(Arguments& arguments) {
    arguments_ = arguments;
    arguments.text("--generator", command_, "Take villages from the game's own program, run without a shell");
    arguments.integer(
        "--generator-timeout", timeout_, gameTimeoutRange,
        fmt::format("The seconds that it may take for a map (default: {})", defaultGameTimeout));
    if (!arguments.has("--tile")) {
        arguments.texts("--tile", tiles_, "ID=TERRAIN: what a tile of that program is; may be repeated");
    }
}

Result<Project> GameArguments::join(const Project& project) const {
    const std::optional<GameCommand> remembered = rememberedGameCommand(project);
    if (!command_) {
        if (timeout_ > 0 || !tiles_.empty()) {
            return fail(timeout_ > 0 ? "--generator-timeout" : "--tile", "needs --generator");
        }
        if (arguments_ && remembered) {
            fmt::print(
                stderr,
                "note: the project names the game's generator, which runs only if --generator is given, so "
                "any villages here are Landwright's own. Its command is: {}\n",
                remembered->command);
        }
        return project;
    }
    GameCommand game = remembered.value_or(GameCommand());
    game.command = *command_;
    game.timeout = timeout_ > 0 ? timeout_ : game.timeout;
    std::ranges::copy(arguments_->given("--tile"), std::back_inserter(game.tiles));
    return io::GameProgram::make(game, QDir::currentPath().toStdString(), project)
        .map([&project](const auto& program) { return project.withGame(program); });
}

} // namespace lw::app
