#pragma once

#include "core/project/project.h"

namespace lw {

constexpr const char* gameCommandKey = "game_generator";
constexpr NumberRange gameTimeoutRange{1, 3600};
constexpr int defaultGameTimeout = 10;

/// How to run the game's own generator. A project may remember one, but only a person can have it run.
struct GameCommand {
    std::string command;
    /// ID=TERRAIN, for the game's ids that aren't a terrain's own.
    std::vector<std::string> tiles;
    /// The seconds that an answer may take.
    int timeout = defaultGameTimeout;

    bool operator==(const GameCommand&) const = default;
};

/// The program and its arguments. Characters that could hide a part of the command from its reader are
/// refused.
Result<std::vector<std::string>> programWords(std::string_view command);

void checkGameCommand(const Reader& in, const Project& project);
std::optional<GameCommand> rememberedGameCommand(const Project& project);
/// Its tiles must have the form ID=TERRAIN.
Edit editToRemember(const GameCommand& game);

} // namespace lw
