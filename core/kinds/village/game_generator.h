#pragma once

#include "core/kinds/village/rules.h"

namespace lw::village {

struct GameTiles {
    /// Positions among the rules' terrains, row by row, north first.
    std::vector<Layer::Cell> cells;
    /// Set if these only stand in for the game's tiles: why, as a sentence.
    std::string standIn;
};

/// Takes the place of the steps, for a game whose villages come from a generator of its own. Any thread may
/// call it.
class GameGenerator {
public:
    virtual ~GameGenerator() = default;

    /// Throws Halt if the game gives no map. A thread that can't be thrown at gets a stand-in instead.
    virtual GameTiles tiles(const Rules& rules, const Biome& biome, Seed seed) const = 0;
    /// From now on the game is told this id along with the seed that comes from it.
    virtual void noteVillageId(const std::string& id) const = 0;
    /// The options that have landwright-cli use it.
    virtual std::vector<std::string> options() const = 0;
};

/// The seed of a village's id. The game's generator, if one is in use, learns the id.
inline Seed seedOfVillage(const Rules& rules, const std::string& id) {
    if (rules.generator.game) {
        rules.generator.game->noteVillageId(id);
    }
    return fnv1a(id);
}

} // namespace lw::village
