#pragma once

#include "core/base/ids.h"
#include "tests/support/projects.h"

namespace lw::test {

inline std::shared_ptr<const MapKind> classicKind(const Project& project = Project::defaults()) {
    return project.kind("classic").value();
}

inline Map classicMap(const Project& project, Seed seed, StageIndex upTo = StageIndex::Last) {
    return classicKind(project)->generator(0)->generate(seed, upTo);
}

inline int cellOf(const Map& map, std::string_view layer, Tile tile) {
    return findById(map.layers, layer)->cells[map.size.indexOf(tile)];
}

inline std::string terrainIdAt(const Map& map, Tile tile) {
    return map.terrain().classes[map.terrainAt(tile)].id;
}

inline std::vector<Tile> markedTiles(const Map& map, std::string_view type) {
    std::vector<Tile> tiles;
    for (const Marker& marker : map.markers) {
        if (marker.type == type) {
            tiles.push_back(marker.tile);
        }
    }
    return tiles;
}

} // namespace lw::test
