#pragma once

#include "core/kinds/hex/world.h"

namespace lw::hexworld {

/// Unimproved, with its resource.
Yield yieldAt(const World& world, int tile);

/// "2 food, 1 gold", or "nothing".
std::string yieldText(const Yield& yield);

Prospects prospectsAt(const World& world, int tile);

/// Steps from a tile to the nearest of each; nothing where the map has none.
struct Nearness {
    /// Other than one on the tile itself.
    std::optional<int> start;
    std::optional<int> cityState;
    std::optional<int> wonder;
};

Nearness nearnessAt(const World& world, int tile);

} // namespace lw::hexworld
