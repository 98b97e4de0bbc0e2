#include "core/project/game_command.h"

#include "core/base/command_words.h"
#include "core/base/ids.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

constexpr std::size_t longestGameCommand = 2000;
constexpr NumberRange gameIdsOfTerrain{0, 4096};

/// Control characters, and in UTF-8 those that break a line or turn text round.
bool hasUnseenCharacter(std::string_view text) {
    const auto byteIn = [text](std::size_t at, int least, int most) {
        return at < text.size() && static_cast<unsigned char>(text[at]) >= least &&
               static_cast<unsigned char>(text[at]) <= most;
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (byteIn(at, 0, 0x1F) || byteIn(at, 0x7F, 0x7F) ||
            (rest.starts_with("\xC2") && byteIn(at + 1, 0x80, 0x9F)) ||
            (rest.starts_with("\xE2\x80") && byteIn(at + 2, 0xA8, 0xAE)) ||
            (rest.starts_with("\xE2\x81") && byteIn(at + 2, 0xA6, 0xA9))) {
            return true;
        }
    }
    return false;
}

GameCommand readGameCommand(const Reader& in, const Project& project) {
    in.expectNoOtherKeys();
    GameCommand game{in["command"].text(longestGameCommand)};
    if (const auto words = programWords(game.command); !words && !in.hasProblems()) {
        in["command"].report(words.error().front().message);
    }
    if (in["tiles"].present()) {
        const std::vector<std::string> terrains = idsOf(project.village().terrains.classes);
        for (const auto& [terrain, ids] : in["tiles"].entriesOf(terrains, "terrain")) {
            for (const Reader& id : ids.items(gameIdsOfTerrain)) {
                game.tiles.push_back(id.text() + '=' + terrains[terrain]);
            }
        }
    }
    if (in["timeout"].present()) {
        game.timeout = in["timeout"].integer(gameTimeoutRange);
    }
    return game;
}

} // namespace

Result<std::vector<std::string>> programWords(std::string_view command) {
    if (hasUnseenCharacter(command)) {
        return fail("", "must be one line, without tabs or other control characters");
    }
    auto words = commandWords(command, "the command");
    if (words && (words->empty() || words->front().empty())) {
        return fail("", "must name a program, as in: node adapter.js");
    }
    return words;
}

void checkGameCommand(const Reader& in, const Project& project) {
    readGameCommand(in, project);
}

std::optional<GameCommand> rememberedGameCommand(const Project& project) {
    ReadLog log;
    const Reader in(project.sections().section(gameCommandKey), JsonPath(gameCommandKey), log);
    return in.present() ? std::optional(readGameCommand(in, project)) : std::nullopt;
}

Edit editToRemember(const GameCommand& game) {
    Json json{{"command", game.command}};
    for (const std::string& tile : game.tiles) {
        const std::size_t equals = tile.rfind('=');
        json["tiles"][tile.substr(equals + 1)].push_back(tile.substr(0, equals));
    }
    if (game.timeout != defaultGameTimeout) {
        json["timeout"] = game.timeout;
    }
    return Edit::setJson(JsonPath(gameCommandKey), std::move(json));
}

} // namespace lw
