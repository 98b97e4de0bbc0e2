#pragma once

#include "core/map/analysis.h"
#include "core/map/map.h"

// Maps written for a game to play.
namespace lw {

struct MapForGame {
    const Map& map;
    /// What the game lists it as.
    std::string title;
    /// What the map was made from, if not from a seed.
    const MapFile* source = nullptr;
};

struct GameFile {
    std::string bytes;
    /// What the game won't get or won't know, a sentence each.
    std::vector<std::string> notices;
};

} // namespace lw
