#include "core/kinds/village/layout/clearing.h"

#include "core/base/text.h"
#include "core/kinds/village/sites.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

std::vector<Tile> obstaclesInClearing(const Rules& rules, const Layout& layout) {
    std::vector<Tile> tiles;
    if (layout.imported) {
        forEachTile(importedClearing(rules, layout.imported->extent()), [&](Tile tile) {
            if (!rules.terrains[*layout.imported->at(tile)].walkable) {
                tiles.push_back(tile);
            }
        });
    }
    return tiles;
}

} // namespace

TileRect importedClearing(const Rules& rules, GridSize map) {
    const Tile middle{map.width / 2, map.height / 2};
    return TileRect{middle, middle}.grown(rules.generator.clearRadius - 1).clippedTo(map);
}

TileRect unpaintableArea(const Map& map, const Layout* layout) {
    return layout != nullptr && layout->imported ? TileRect::at({}, {}) : clearingOf(map);
}

bool paintTile(Layout& layout, TileRect clearing, Tile tile, std::optional<Terrain> terrain) {
    const bool inClearing = clearing.contains(tile);
    if (inClearing && !(layout.imported && terrain)) {
        return false;
    }
    Paint& tiles = inClearing ? *layout.imported : layout.paint;
    const bool changes = tiles.at(tile) != terrain;
    if (changes) {
        tiles.set(tile, terrain);
    }
    return changes;
}

std::optional<std::string> clearingWarning(const Rules& rules, const Layout& layout) {
    PerTerrain<int> counts{std::vector<int>(rules.terrains.size())};
    for (const Tile tile : obstaclesInClearing(rules, layout)) {
        ++counts[*layout.imported->at(tile)];
    }
    std::vector<std::string> parts;
    for (const Terrain terrain : rules.terrains.all()) {
        if (counts[terrain] > 0) {
            parts.push_back(counted(counts[terrain], "tile") + " of " + rules.terrains.word(terrain));
        }
    }
    if (parts.empty()) {
        return std::nullopt;
    }
    return fmt::format("The clearing, at the map's centre, has {}.", listInWords(parts));
}

void clearCentre(const Rules& rules, Layout& layout) {
    for (const Tile tile : obstaclesInClearing(rules, layout)) {
        layout.imported->set(tile, rules.terrains.ground);
    }
}

} // namespace lw::village
