#include "app/map_art/present_terrains.h"

namespace lw::app {
namespace {

/// Up to this many are all listed, so that the rows stay put while a slider moves.
constexpr std::size_t mostListedAnyway = 12;

} // namespace

Map withPresentTerrains(Map map, const Map* other) {
    Layer& terrain = map.layers.front();
    if (terrain.classes.size() <= mostListedAnyway) {
        return map;
    }
    const std::vector<int> own = tileCounts(terrain);
    const bool alike = other != nullptr && other->terrain().classes.size() == own.size();
    const std::vector<int> others = alike ? tileCounts(other->terrain()) : own;
    std::vector<TileClass> present;
    std::vector<Layer::Cell> positions;
    for (std::size_t index = 0; index < own.size(); ++index) {
        positions.push_back(static_cast<Layer::Cell>(present.size()));
        if (own[index] + others[index] > 0) {
            present.push_back(terrain.classes[index]);
        }
    }
    terrain.classes = std::move(present);
    for (Layer::Cell& cell : terrain.cells) {
        cell = cell == Layer::none ? cell : positions[cell];
    }
    return map;
}

} // namespace lw::app
