#include "core/io/maps/map_writer.h"

#include "core/base/ids.h"
#include "core/base/json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace lw::io {
namespace {

Json idRows(const Layer& layer, GridSize size) {
    Json rows = Json::array();
    forEachTile(size, [&](Tile tile) {
        const Layer::Cell cell = layer.cells[size.indexOf(tile)];
        if (layer.numbers && !layer.numbers->yes.empty()) {
            rows[tile.y].push_back(cell != Layer::none);
            return;
        }
        rows[tile.y].push_back(holdsClass(layer, cell)                ? Json(layer.classes[cell].id)
                               : layer.numbers && cell != Layer::none ? Json(cell)
                                                                      : Json());
    });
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
    if (!marker.label.empty()) {
        json["name"] = marker.label;
    }
    if (!marker.label.empty() || marker.footprint.area() > 1) {
        json["width"] = marker.footprint.width;
        json["height"] = marker.footprint.height;
    }
    for (const MarkerStat& stat : marker.stats) {
        json[stat.id] = stat.value;
    }
    if (!marker.biome.empty()) {
        json["biome"] = marker.biome;
    }
    if (marker.seed) {
        json["seed"] = std::to_string(*marker.seed);
    }
    if (!marker.problem.empty()) {
        json["problem"] = marker.problem;
    }
    return json;
}

Json riverJson(const RiverEdge& edge) {
    constexpr std::array sides{"east", "south_east", "south_west"};
    return {{"x", edge.tile.x},
            {"y", edge.tile.y},
            {"side", sides[static_cast<std::size_t>(edge.side)]},
            {"clockwise", edge.clockwise},
            {"flow", edge.flow}};
}

} // namespace

bool holdsClass(const Layer& layer, Layer::Cell cell) {
    return cell >= 0 && cell < std::ssize(layer.classes) && !layer.classes[cell].id.empty();
}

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
    forEachTile(map.size, [&](Tile tile) {
        out += map.terrain().classes[map.terrainAt(tile)].id + (tile.x + 1 == map.size.width ? '\n' : ',');
    });
    return out;
}

std::string mapAsJson(const Map& map, const MapKind& kind, std::span<const double> metrics) {
    Json json{{"kind", map.kind},
              {"biome", map.variant},
              {"seed", std::to_string(map.seed)},
              {"generator", map.generatorVersion},
              {"width", map.size.width},
              {"height", map.size.height},
              {"grid", map.shape == GridShape::Square ? "square" : "hex"},
              {"stages", idsOf(kind.stages())},
              {"layers", Json::object()},
              {"markers", Json::array()},
              {"metrics", Json::object()},
              {"warnings", map.warnings}};
    if (map.variant.empty()) {
        json.erase("biome");
    }
    json["wraps"] = map.wraps;
    if (map.shape != GridShape::Square) {
        json["shifted_rows"] = map.shape == GridShape::HexOddRows ? "odd" : "even";
        json["rivers"] = Json::array();
        for (const RiverEdge& edge : map.rivers) {
            json["rivers"].push_back(riverJson(edge));
        }
    }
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
