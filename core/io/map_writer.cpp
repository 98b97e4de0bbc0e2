#include "core/io/map_writer.h"

#include "core/base/ids.h"
#include "core/base/json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace lw::io {
namespace {

std::vector<std::vector<std::string>> idRows(const Layer& layer, GridSize size) {
    std::vector<std::vector<std::string>> rows(size.height);
    forEachTile(
        size, [&](Tile tile) { rows[tile.y].push_back(layer.classes[layer.cells[size.indexOf(tile)]].id); });
    return rows;
}

Json markerJson(const Marker& marker) {
    Json json{{"type", marker.type}};
    if (!marker.id.empty()) {
        json["id"] = marker.id;
    }
    json["x"] = marker.tile.x;
    json["y"] = marker.tile.y;
    json["radius"] = marker.radius;
    json["dropped"] = marker.dropped;
    return json;
}

} // namespace

std::string mapAsText(const Map& map) {
    const std::vector<TileClass>& classes = map.terrain().classes;
    std::string out;
    forEachTile(map.size, [&](Tile tile) {
        out += classes[map.terrainAt(tile)].symbol;
        out += tile.x + 1 == map.size.width ? "\n" : "";
    });
    out += '\n';
    const std::vector<int> counts = tileCounts(map.terrain());
    for (std::size_t i = 0; i < classes.size(); ++i) {
        out += fmt::format("{} {:<10}{:>6}\n", classes[i].symbol, classes[i].name, counts[i]);
    }
    for (const std::string& warning : map.warnings) {
        out += warning + '\n';
    }
    return out;
}

std::string mapAsCsv(const Map& map) {
    std::string out;
    for (const auto& row : idRows(map.terrain(), map.size)) {
        out += join(row, ",") + '\n';
    }
    return out;
}

std::string mapAsJson(const Map& map, const MapKind& kind, std::span<const double> metrics) {
    Json json{{"kind", map.kind},
              {"biome", map.variant},
              {"seed", std::to_string(map.seed)},
              {"generator", map.generatorVersion},
              {"width", map.size.width},
              {"height", map.size.height},
              {"grid", "square"},
              {"stages", idsOf(kind.stages())},
              {"layers", Json::object()},
              {"markers", Json::array()},
              {"metrics", Json::object()},
              {"warnings", map.warnings}};
    for (const Layer& layer : map.layers) {
        json["layers"][layer.id] = idRows(layer, map.size);
    }
    for (const Marker& marker : map.markers) {
        json["markers"].push_back(markerJson(marker));
    }
    const std::vector<MetricInfo> infos = kind.metrics();
    for (std::size_t i = 0; i < infos.size(); ++i) {
        json["metrics"][infos[i].id] = std::isnan(metrics[i]) ? Json() : jsonNumber(metrics[i]);
    }
    return formatJson(json);
}

} // namespace lw::io
