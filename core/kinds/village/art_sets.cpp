#include "core/kinds/village/art_sets.h"

#include <algorithm>
#include <array>

namespace lw::village {

const std::vector<std::string>& artSetIds() {
    static const std::vector<std::string> ids{"mixed", "orchards", "willows", "heather", "crags", "oaks",
                                              "reeds", "terraces", "pines",   "dunes",   "frost"};
    return ids;
}

const std::string& impliedArtSet(std::string_view biomeId) {
    // In the order of their sets, from the second on.
    constexpr std::array biomes{"plains",  "riverlands", "highlands", "mountains", "wildwood",
                                "fenland", "vinelands",  "coast",     "desert",    "tundra"};
    const auto* found = std::ranges::find(biomes, biomeId);
    return artSetIds()[found != biomes.end() ? found - biomes.begin() + 1 : 0];
}

} // namespace lw::village
