#pragma once

#include "core/base/json.h"

#include <vector>

// The places in a valid project's JSON where steps, site rules and paint mention a terrain.
namespace lw::village {

void renameTerrainMentions(Json& root, const std::string& from, const std::string& to);

struct TerrainLoss {
    /// The steps that can't do without it, which are left for the caller to remove.
    std::vector<std::string> steps;
    /// What else changed, a sentence each.
    std::vector<std::string> consequences;
};

/// The terrain and the open ground must both still be there, with their symbols written down.
TerrainLoss eraseTerrainMentions(Json& root, const std::string& id);

} // namespace lw::village
