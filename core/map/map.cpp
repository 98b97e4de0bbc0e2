#include "core/map/map.h"

namespace lw {

std::vector<int> tileCounts(const Layer& layer) {
    std::vector<int> counts(layer.classes.size());
    for (const Layer::Cell cell : layer.cells) {
        ++counts[cell];
    }
    return counts;
}

std::vector<Tile> changedTiles(const Map& before, const Map& after) {
    std::vector<Tile> changed;
    if (before.size == after.size) {
        forEachTile(after.size, [&](Tile tile) {
            if (before.terrainAt(tile) != after.terrainAt(tile)) {
                changed.push_back(tile);
            }
        });
    }
    return changed;
}

} // namespace lw
