#include "tests/core/map_hash.h"

#include "core/base/ids.h"

#include <fmt/format.h>

namespace lw::test {

QString hashOf(const Map& map) {
    std::string text = fmt::format("{}x{};", map.size.width, map.size.height);
    for (const char* id : {"terrain", "special", "shield", "elevation", "feature", "resource", "quantity",
                           "wonder", "region"}) {
        if (const Layer* layer = findById(map.layers, id)) {
            for (const Layer::Cell cell : layer->cells) {
                const bool named = !layer->numbers && cell != Layer::none;
                text +=
                    (named ? layer->classes[static_cast<std::size_t>(cell)].id : std::to_string(cell)) + ',';
            }
        }
    }
    for (const RiverEdge& edge : map.rivers) {
        text += fmt::format("{},{},{};", edge.tile.x, edge.tile.y, static_cast<int>(edge.side));
    }
    for (const char* type : {"building", "hut", "start", "city_state", "site", "spawn"}) {
        for (const Marker& marker : map.markers) {
            if (marker.type == type) {
                text += fmt::format("{},{},{},{},{},{};", type, marker.id, marker.tile.x, marker.tile.y,
                                    marker.biome, marker.seed.value_or(0));
            }
        }
    }
    return QString::number(fnv1a(text), 16);
}

} // namespace lw::test
