#pragma once

#include "core/base/edit.h"
#include "core/kinds/village/layout/paint.h"

namespace lw::village {

struct Rules;

struct PlacedBuilding {
    /// The id of one of the rules' buildings, or of a civic one.
    std::string building;
    /// The footprint's north-west corner.
    Tile corner;

    bool operator==(const PlacedBuilding&) const = default;
};

/// A village that a designer has built on.
struct Layout {
    std::string id;
    std::string name;
    /// A position in the rules' biomes.
    std::size_t biome = 0;
    Seed seed = 0;
    /// The tiles of a village opened from a file, which take the generated map's place.
    std::optional<Paint> imported;
    Paint paint;
    std::vector<PlacedBuilding> buildings;
    WalkRules walk;
    /// The size of the village that the project's coordinates are for, if that isn't the present one. Here
    /// they have been moved with the centre, so some may lie off the map.
    std::optional<int> drawnAt;
};

/// The names of a layout's rules of walking, in a project and in Tiled.
inline constexpr std::array walkRuleKeys{std::pair{"must_be_reachable", &WalkRules::reachable},
                                         std::pair{"haul_follows_walk", &WalkRules::haul}};

// Together these keep the largest project within the size that can be opened.
constexpr int maxLayouts = 64;
constexpr int maxPlacedBuildings = 1000;

/// Needs the rules' biomes, buildings and placement to be read already.
std::vector<Layout> readLayouts(const Reader& in, const Rules& rules);

/// Before an edit of the village's size: notes the size that each layout's coordinates are for.
void anchorLayouts(const Edit& edit, Json& root);

JsonPath layoutPath(const Layout& layout);

/// Writes down the symbols that were left to be chosen, so that paint keeps its meaning as terrains come and
/// go.
Edits symbolEdits(const Terrains& terrains);

/// The edits that add the layout to a project with these rules, or update the one with its id.
Edits layoutEdits(const Rules& rules, const Layout& layout);

} // namespace lw::village
