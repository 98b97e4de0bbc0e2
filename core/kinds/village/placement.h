#pragma once

#include "core/kinds/village/costs.h"
#include "core/placement/site_rule.h"

#include <array>

namespace lw::village {

/// One of the buildings that make nothing and belong in the clearing.
struct CivicBuilding {
    std::string id;
    std::string name;
    GridSize footprint;
    Costs costs;
};

/// Hauls end at this one.
constexpr const char* stockpileId = "stockpile";

/// What holds for every building, besides its own site rule.
struct Placement {
    SiteRule ground;
    /// Whether other buildings than the civic ones may stand in the clearing.
    bool openClearing = false;
    /// The hall, the stockpile and the granary.
    std::array<CivicBuilding, 3> civic;
};

Placement readPlacement(const Reader& in, const std::vector<std::string>& terrainIds,
                        const std::vector<std::string>& goodIds);

} // namespace lw::village
