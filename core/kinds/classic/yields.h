#pragma once

#include "core/kinds/classic/rules.h"
#include "core/kinds/classic/world.h"
#include "core/map/map_kind.h"

namespace lw::classic {

/// All that decides a tile's yield. The default is unimproved land under no government.
struct TileState {
    Terrain terrain = Terrain::Grassland;
    bool special = false;
    /// Whether the pattern gives this place a shield.
    bool shieldPlace = true;
    Improvements improvements;
    const Government* government = nullptr;
    bool celebrating = false;
    bool colossus = false;
};

/// A rule that had a say in a yield, and the yield after it.
struct YieldStep {
    std::string cause;
    Yield yield;
};

/// With `steps`, also says how it came about.
Yield yieldOf(const Rules& rules, TileState tile, std::vector<YieldStep>* steps = nullptr);

/// "2 food, 1 shield, 0 trade".
std::string yieldText(Yield yield);

/// What may be assumed of every tile. A saved world adds the choice of its own improvements.
std::vector<Assumption> yieldAssumptions(const Rules& rules, bool hasSavedWorld);

/// Yields under some assumptions. The rules and the saved world must outlive it.
class Harvest {
public:
    Harvest(const Rules& rules, const SavedWorld* saved, const Assumed& assumed);

    const Rules& rules() const { return rules_; }
    /// The assumptions in words.
    const std::string& description() const { return description_; }

    /// Away from any map: with its shield, and with no saved improvements.
    TileState stateOf(Terrain terrain, bool special) const;
    TileState stateAt(const World& world, Tile tile) const;
    Yield at(const World& world, Tile tile) const { return yieldOf(rules_, stateAt(world, tile)); }
    /// The sum over the tiles that a city here would work.
    Yield around(const World& world, Tile centre) const;
    /// What a new city's free road and irrigation add to its own tile.
    Yield foundingGain(const World& world, Tile centre) const;

private:
    const Rules& rules_;
    /// Null unless its improvements are the ones to use.
    const SavedWorld* saved_ = nullptr;
    TileState common_;
    std::string description_;
};

} // namespace lw::classic
