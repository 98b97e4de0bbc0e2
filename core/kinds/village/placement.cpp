#include "core/kinds/village/placement.h"

namespace lw::village {

Placement readPlacement(const Reader& in, const std::vector<std::string>& terrainIds,
                        const std::vector<std::string>& goodIds) {
    const auto civic = [&](const char* id) {
        const Reader building = in["civic"][id];
        return CivicBuilding{id,
                             building["name"].name(),
                             {building["width"].integer({1, 12}), building["height"].integer({1, 12})},
                             readCosts(building, goodIds)};
    };
    return {readSiteRule(in["ground"], terrainIds),
            in["open_clearing"].flag(),
            {civic("hall"), civic(stockpileId), civic("granary")}};
}

} // namespace lw::village
