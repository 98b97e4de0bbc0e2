#pragma once

#include "core/planner/worth/siting.h"
#include "core/project/project.h"

namespace lw::planner {

/// Each biome's typical ground.
struct Grounds {
    std::vector<Room> rooms;
    std::vector<std::vector<Siting>> sitings;
};

/// A biome is measured again only once something has changed that its maps or sites may depend on. Nothing if
/// stopped, or while the game's generator hasn't delivered.
std::optional<Grounds> groundsOf(const Project& project, const std::stop_token& stop = {});

/// False for rates, multipliers, baskets and the like, which no map depends on.
bool mayShapeMaps(const JsonPath& path);

} // namespace lw::planner
