#include "core/io/maps/tile_grid.h"

#include "core/base/text.h"
#include "core/io/files/file_format.h"
#include "core/io/maps/tiled/tiled_json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lw::io {
namespace {

std::string jsonTileId(const Json& tile) {
    if (tile.is_object()) {
        for (const char* key : {"terrain", "type", "id"}) {
            if (tile.contains(key)) {
                return jsonTileId(tile[key]);
            }
        }
    }
    return tile.is_null() ? "" : tile.is_string() ? tile.get<std::string>() : formatJsonLine(tile);
}

const Json* tilesIn(const Json& json) {
    for (const char* place : {"layers.terrain", "terrain", "tiles", "data", "map", "grid", "rows", ""}) {
        if (const Json* tiles = findJson(json, JsonPath(place)); tiles != nullptr && tiles->is_array()) {
            return tiles;
        }
    }
    return nullptr;
}

/// The stated width of a flat list of tiles, or else the side of the square that they make.
std::size_t flatWidth(const Json& json, std::size_t count) {
    for (const char* key : {"width", "size"}) {
        if (const Json* width = findJson(json, JsonPath(key));
            width != nullptr && width->is_number_unsigned()) {
            return width->get<std::size_t>();
        }
    }
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(count)));
    return side * side == count ? side : 0;
}

/// In a map that Landwright wrote.
std::vector<GridObject> buildingMarkersIn(const Json& json) {
    std::vector<GridObject> buildings;
    for (const Json& marker : loose::list(json, "markers")) {
        if (loose::text(marker, "type") == "building") {
            buildings.push_back({{loose::text(marker, "id")},
                                 TileRect::at({loose::whole(marker, "x"), loose::whole(marker, "y")}, {}),
                                 true});
        }
    }
    return buildings;
}

Result<TileGrid> readStructuredGrid(const Json& json, const TileGridOptions& options) {
    if (isLdtk(json)) {
        return readLdtkGrid(json, options);
    }
    if (json.contains(xmlElementKey) || loose::member(json, "layers").is_array()) {
        return readTiledGrid(json, options);
    }
    if (loose::text(json, "type") == "tileset") {
        return fail("", "this is a tileset; open a map that uses it");
    }
    return readJsonGrid(json);
}

} // namespace

void TileGrid::cover(Tile tile, const std::string& id) {
    const std::size_t index = size.indexOf(tile);
    tiles[index] = id;
    if (lowest[index].empty()) {
        lowest[index] = id;
    }
}

Result<void> chooseLayers(std::vector<GridLayer>& layers, const std::vector<std::string>& names) {
    std::vector<std::string> known;
    known.reserve(layers.size());
    for (GridLayer& layer : layers) {
        const std::string name = layer.name.empty() ? "Layer" : layer.name;
        layer.name = name;
        for (int number = 2; std::ranges::count(known, layer.name) > 0; ++number) {
            layer.name = fmt::format("{} ({})", name, number);
        }
        known.push_back(layer.name);
        layer.read = layer.read && names.empty();
    }
    for (const std::string& name : names) {
        auto found = std::ranges::find(known, name);
        found = found != known.end() ? found : std::ranges::find(known, lowerAscii(name), lowerAscii);
        if (found == known.end()) {
            return fail("--layer", unknownName("tile layer", name, known));
        }
        layers[found - known.begin()].read = true;
    }
    return {};
}

Result<void> checkGridSize(long long width, long long height) {
    constexpr int minSide = 4;
    if (std::min(width, height) < minSide || std::max(width, height) > TileGrid::maxSide) {
        return fail("", fmt::format("the map is {}x{} tiles; each side must be from {} to {}", width, height,
                                    minSide, TileGrid::maxSide));
    }
    return {};
}

Result<TileGrid> gridOfRows(std::vector<IdRow> rows) {
    const std::size_t width = rows.empty() ? 0 : rows.front().ids.size();
    if (const auto fits = checkGridSize(static_cast<long long>(width), std::ssize(rows)); !fits) {
        return fail(fits.error());
    }
    TileGrid grid{{static_cast<int>(width), static_cast<int>(rows.size())}};
    for (IdRow& row : rows) {
        if (row.ids.size() != width) {
            return fail(row.place, fmt::format("has {}, but the first row has {}",
                                               counted(std::ssize(row.ids), "tile"), width));
        }
        std::ranges::move(row.ids, std::back_inserter(grid.tiles));
    }
    return grid;
}

std::vector<std::string> splitUnseparated(std::string_view text) {
    std::vector<std::string> ids;
    if (text.find(' ') != std::string_view::npos) {
        ids = split(text, ' ');
        std::erase(ids, "");
        return ids;
    }
    for (const char byte : text.substr(0, 8 * TileGrid::maxSide)) {
        if (ids.empty() || (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) {
            ids.emplace_back();
        }
        ids.back() += byte;
    }
    return ids;
}

Result<TileGrid> readJsonGrid(const Json& json) {
    const Json* tiles = tilesIn(json);
    if (tiles == nullptr) {
        return fail(
            "",
            R"(no tiles found; expected a list of rows, by itself or under "tiles", "terrain" or "layers.terrain")");
    }
    constexpr std::size_t maxTiles = TileGrid::maxSide * TileGrid::maxSide;
    if (tiles->size() > maxTiles) {
        return fail("", fmt::format("the map has {} tiles; at most {} are allowed", tiles->size(), maxTiles));
    }
    const bool flat = tiles->size() > TileGrid::maxSide ||
                      (!tiles->empty() && !tiles->front().is_array() && !tiles->front().is_string());
    const std::size_t width = flat ? flatWidth(json, tiles->size()) : 1;
    if (width == 0) {
        return fail("width", "is needed, since the tiles are in one list and don't make a square");
    }
    std::vector<IdRow> rows;
    for (const Json& item : *tiles) {
        if (rows.empty() || !flat || rows.back().ids.size() == width) {
            rows.push_back({fmt::format("row {}", rows.size()), {}});
        }
        if (flat) {
            rows.back().ids.push_back(jsonTileId(item));
        } else if (item.is_string()) {
            rows.back().ids = splitUnseparated(item.get_ref<const std::string&>());
        } else {
            std::transform(item.begin(), item.end(), std::back_inserter(rows.back().ids), jsonTileId);
        }
    }
    return gridOfRows(std::move(rows)).map([&json](TileGrid grid) {
        const Json* biome = findJson(json, JsonPath("biome"));
        grid.biome = biome != nullptr ? jsonTileId(*biome) : "";
        if (const auto seed = parseSeed(loose::text(json, "seed"))) {
            grid.seed = *seed;
        }
        grid.objects = buildingMarkersIn(json);
        return grid;
    });
}

Result<TileGrid> readTileGrid(std::string_view bytes, const TileGridOptions& options) {
    if (bytes.starts_with("PK\x03\x04")) {
        return fail("", "this is a workbook; save the map's sheet as CSV");
    }
    const auto decoded = decodeText(bytes, options.encoding);
    if (!decoded || decoded->text.find('\0') != std::string::npos) {
        return decoded ? fail("", notTextMessage(bytes)) : fail(decoded.error());
    }
    const std::string& text = decoded->text;
    const std::string_view start = trim(text).substr(0, 1);
    auto grid = start == "<" || start == "{" || start == "["
                    ? parseTiledText(text).and_then(
                          [&](const Json& json) { return readStructuredGrid(json, options); })
                    : readDelimitedGrid(text, options.emptyIsTile);
    if (grid && grid->layers.empty() && !options.layers.empty()) {
        return fail("--layer", "this map has no layers");
    }
    if (grid && grid->levels.empty() && options.level) {
        return fail("--level", "only an LDtk project has levels");
    }
    if (grid && std::set(grid->tiles.begin(), grid->tiles.end()).size() > TileGrid::maxIds) {
        return fail("", fmt::format("the map has more than {} different tile ids", TileGrid::maxIds));
    }
    if (grid) {
        grid->notices.insert(grid->notices.begin(), decoded->notices.begin(), decoded->notices.end());
    }
    return grid;
}

} // namespace lw::io
