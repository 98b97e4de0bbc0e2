#pragma once

#include "core/kinds/village/rules.h"
#include "core/map/map.h"
#include "core/map/parameter.h"

namespace lw::realm {

constexpr NumberRange settlementPointsRange{0, 1000};

/// What one kind of ground means to village sites.
struct Surrounding {
    /// A class of one of the map's layers, or a layer of yes and no.
    TileClass tiles;
    /// Whether sites and spawns may stand on it.
    bool open = true;
    /// What each tile of it gives each biome, in the order of the village rules.
    std::vector<int> points;
};

/// Where one kind of world has village sites, and which biome each gets.
struct SettlementRules {
    std::string kind;
    /// The least distance between two sites.
    int spacing = 1;
    /// How far from a site the ground counts.
    int reach = 0;
    std::vector<Surrounding> grounds;
};

JsonPath settlementsPath(std::string_view kind);

/// `in` is the place that sitesPath names, and `known` is the ground that the kind's maps can have.
SettlementRules readSettlementRules(const Reader& in, const std::vector<TileClass>& known,
                                    const village::Rules& village);

std::vector<Parameter> settlementParameters(const SettlementRules& rules);

} // namespace lw::realm
