#include "core/map/map.h"

#include <span>

namespace lw {

std::optional<Tile> Map::tileAt(Tile position) const {
    if (wraps && (position.x < 0 || position.x >= size.width)) {
        position.x = (position.x % size.width + size.width) % size.width;
    }
    return size.contains(position) ? std::optional(position) : std::nullopt;
}

std::vector<Tile> Map::catchmentOf(Tile tile) const {
    std::vector<Tile> positions(catchment.size());
    std::ranges::transform(catchment, positions.begin(), [tile](Tile step) { return tile + step; });
    for (int ring = 0; catchmentRings > 0 && ring <= catchmentRings; ++ring) {
        hexGrid().forEachInRing(tile, ring, [&](Tile position) { positions.push_back(position); });
    }
    return positions;
}

std::vector<int> tileCounts(const Layer& layer) {
    std::vector<int> counts(layer.classes.size());
    for (const Layer::Cell cell : layer.cells) {
        if (cell != Layer::none && !layer.numbers) {
            ++counts[cell];
        }
    }
    return counts;
}

std::vector<BitPlane> planesOf(const Layer& layer, GridSize size) {
    std::vector planes(layer.classes.size(), BitPlane(size));
    forEachTile(size, [&](Tile tile) { planes[layer.cells[size.indexOf(tile)]].set(tile); });
    return planes;
}

std::vector<Tile> changedTiles(const Map& before, const Map& after) {
    std::vector<Tile> changed;
    if (before.size == after.size) {
        // A hex's height, feature and resource are as much its own as its terrain.
        const auto compared = [](const Map& map) {
            const auto numbers = std::ranges::find_if(
                map.layers, [](const Layer& layer) { return layer.numbers.has_value(); });
            return std::span(map.layers.begin(), map.isHex() ? numbers : map.layers.begin() + 1);
        };
        forEachTile(after.size, [&](Tile tile) {
            const auto isSame = [at = after.size.indexOf(tile)](const Layer& old, const Layer& now) {
                const Layer::Cell was = old.cells[at];
                const Layer::Cell is = now.cells[at];
                // Adding or removing a class moves others, and renaming one moves none.
                const bool moved =
                    old.classes.size() != now.classes.size() && was != Layer::none && is != Layer::none;
                return moved ? old.classes[was].id == now.classes[is].id : was == is;
            };
            if (!std::ranges::equal(compared(before), compared(after), isSame)) {
                changed.push_back(tile);
            }
        });
    }
    return changed;
}

} // namespace lw
