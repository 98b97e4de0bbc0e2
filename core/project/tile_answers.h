#pragma once

#include "core/project/project.h"

// What a game's tiles are, as someone has answered: {"tile_meanings": {TILESET: {TILE: TERRAIN}}}.
namespace lw {

constexpr const char* tileAnswersKey = "tile_meanings";

/// One tile of a tileset, or all that share a name. Both texts may be anything.
struct TileKey {
    std::string set;
    std::string tile;

    auto operator<=>(const TileKey&) const = default;
};

void checkTileAnswers(const Reader& in, const Project& project);

std::optional<village::Terrain> tileAnswer(const Project& project, const TileKey& key);

/// Nothing for a terrain forgets that answer. Gives no edit if the project has them all.
Edits tileAnswerEdits(const Project& project,
                      const std::map<TileKey, std::optional<village::Terrain>>& answers);

} // namespace lw
