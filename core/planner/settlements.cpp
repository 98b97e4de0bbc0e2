#include "core/planner/settlements.h"

#include "core/base/ids.h"
#include "core/realm/settlements.h"

namespace lw::planner {

std::optional<Pin> pinAtSettlement(const village::Rules& rules, const Marker& marker) {
    if (marker.type != realm::settlementMarker) {
        return std::nullopt;
    }
    const auto biome = indexOfId(rules.biomes, marker.biome, "biome");
    return biome ? std::optional(Pin{*biome, marker.seed, marker.id}) : std::nullopt;
}

} // namespace lw::planner
