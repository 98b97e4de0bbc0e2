#include "core/planner/sites.h"

#include "core/base/ids.h"
#include "core/realm/sites.h"

namespace lw::planner {

std::optional<Pin> pinAtSite(const village::Rules& rules, const Marker& marker) {
    if (marker.type != realm::siteMarker) {
        return std::nullopt;
    }
    const auto biome = indexOfId(rules.biomes, marker.biome, "biome");
    return biome ? std::optional(Pin{*biome, marker.seed, marker.id}) : std::nullopt;
}

} // namespace lw::planner
