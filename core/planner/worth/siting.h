#pragma once

#include "core/planner/problem.h"

#include <stop_token>

// Where buildings really stand. Nothing is built in the clearing, so no haul is as short as the default.
namespace lw::planner {

/// The mean over the best sites of one type of building that all fit at once.
struct Siting {
    double haul = 0;
    double meadowShare = 0;

    bool operator==(const Siting&) const = default;
};

/// A village seldom has more than this many buildings of one type.
constexpr int sitedBuildings = 8;
/// Seeds 1 to this stand for a biome's maps.
constexpr int sitedMaps = 16;

/// For each of the rules' buildings, with the stockpile at the centre. Farms take the most meadow first, and
/// all else the shortest haul. Incomplete if stopped.
std::vector<Siting> typicalSitings(const village::Rules& rules, const village::Biome& biome,
                                   const std::stop_token& stop = {});

std::vector<Siting> sitingsOfMap(const village::Rules& rules, const village::Biome& biome, Seed seed);

/// Gives the place's buildings the rates that they have on those sites. `conditions` are those that the place
/// was made with.
void applySitings(Place& place, const village::Rules& rules, std::span<const Siting> sitings,
                  economy::Conditions conditions);

} // namespace lw::planner
