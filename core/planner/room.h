#pragma once

#include "core/kinds/village/rules.h"

#include <stop_token>

namespace lw::planner {

/// Ground that several buildings compete for. The shares of all that stand on it may add up to 1.
struct SharedRoom {
    /// The building whose sites it is.
    std::size_t owner = 0;
    /// For each of the rules' buildings: the share of the ground that one takes.
    std::vector<double> shares;

    bool operator==(const SharedRoom&) const = default;
};

/// What fits in one village.
struct Room {
    /// For each of the rules' buildings: how many fit if nothing else is built.
    std::vector<int> capacity;
    std::vector<SharedRoom> shared;

    bool operator==(const Room&) const = default;
};

/// Seeds 1 to this stand for a biome's maps.
constexpr int typicalMaps = 101;

/// The median capacities of the biome's maps. Incomplete if stopped.
Room typicalRoom(const village::Rules& rules, const village::Biome& biome, const std::stop_token& stop = {});

/// What fits on one map.
Room roomOfMap(const village::Rules& rules, const village::Biome& biome, Seed seed);

} // namespace lw::planner
