#pragma once

#include "core/kinds/hex/rules.h"
#include "core/map/world_editing.h"

// The generator's rules, asked of a world that was made by hand.
namespace lw::hexworld {

/// By their ids. True for no feature, and for one that the project doesn't know.
bool featureGrowsOn(const std::string& feature, const std::string& terrain);

std::vector<Breach> hexBreaches(const Rules& rules, const WorldState& state);

/// As WorldEditing::sitesFor.
std::optional<std::vector<Tile>> hexSitesFor(const Rules& rules, const WorldState& state,
                                             std::string_view type, std::string_view id);

} // namespace lw::hexworld
