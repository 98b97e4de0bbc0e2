#include "core/io/maps/tiled_writer.h"

#include "core/base/text.h"
#include "core/io/maps/map_writer.h"
#include "core/io/maps/tiled/annotation_objects.h"
#include "core/io/maps/tiled/world_parts.h"
#include "core/io/pages/markup.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace lw::io {
namespace {

constexpr std::string_view buildingMarker = "building";

Json tilesetJson(const Map& map, const TilesetLayout& layout, const std::string& image, int firstGid) {
    Json tileset{{"firstgid", firstGid},
                 {"name", map.kind},
                 {"tilewidth", layout.tileSize().width()},
                 {"tileheight", layout.tileSize().height()},
                 {"tilecount", layout.count()},
                 {"columns", layout.columns()},
                 {"margin", 0},
                 {"spacing", 0},
                 {"image", image},
                 {"imagewidth", layout.imageSize().width()},
                 {"imageheight", layout.imageSize().height()},
                 {"tiles", Json::array()}};
    for (const Layer& layer : map.layers) {
        for (const TileClass& tileClass : layer.classes) {
            Json tile{{"id", tileset["tiles"].size()}, {"type", tileClass.id}};
            addTiledProperty(tile, "id", tileClass.id);
            addTiledProperty(tile, "layer", layer.id);
            addTiledProperty(tile, "name", tileClass.name);
            tileset["tiles"].push_back(std::move(tile));
        }
    }
    return tileset;
}

/// The bounding box of a block of tiles, in pixels.
Json objectBox(const Map& map, QSize tile, TileRect area) {
    const bool hex = map.shape != GridShape::Square;
    const bool shifted = hex && (area.first.y % 2 != 0) == (map.shape == GridShape::HexOddRows);
    const int rowStep = hex ? tile.height() * 3 / 4 : tile.height();
    return {{"x", area.first.x * tile.width() + (shifted ? tile.width() / 2 : 0)},
            {"y", area.first.y * rowStep},
            {"width", area.size().width * tile.width()},
            {"height", (area.size().height - 1) * rowStep + tile.height()}};
}

Json objectJson(int id, const std::string& name, const std::string& type, const Json& box) {
    Json object{{"id", id}, {"name", name}, {"type", type}, {"rotation", 0}, {"visible", true}};
    object.update(box);
    return object;
}

Json markerObject(const Map& map, QSize tile, const Marker& marker, int id) {
    Json object = objectJson(id, marker.label.empty() ? marker.id : marker.label, marker.type,
                             objectBox(map, tile, marker.area()));
    if (!marker.id.empty()) {
        addTiledProperty(object, "id", marker.id);
    }
    addTiledProperty(object, "tile_x", marker.tile.x);
    addTiledProperty(object, "tile_y", marker.tile.y);
    if (marker.radius > 0) {
        addTiledProperty(object, "radius", marker.radius);
    }
    if (marker.dropped) {
        addTiledProperty(object, "dropped", true);
    }
    for (const MarkerStat& stat : marker.stats) {
        addTiledProperty(object, stat.id, stat.value);
    }
    if (!marker.problem.empty()) {
        addTiledProperty(object, "problem", marker.problem);
    }
    return object;
}

Json& addLayer(Json& tiled, const std::string& name, const char* type, bool visible) {
    Json& layers = tiled["layers"];
    layers.push_back({{"id", layers.size() + 1},
                      {"name", name},
                      {"type", type},
                      {"x", 0},
                      {"y", 0},
                      {"opacity", 1},
                      {"visible", visible}});
    return layers.back();
}

void addTileLayers(Json& tiled, const Map& map, std::size_t shownLayers, int firstTile) {
    tiled["layers"] = Json::array();
    for (const Layer& layer : map.layers) {
        if (layer.numbers) {
            continue;
        }
        Json& json = addLayer(tiled, layer.id, "tilelayer", tiled["layers"].size() < shownLayers);
        json["width"] = map.size.width;
        json["height"] = map.size.height;
        for (const Layer::Cell cell : layer.cells) {
            json["data"].push_back(holdsClass(layer, cell) ? firstTile + cell : 0);
        }
        firstTile += static_cast<int>(layer.classes.size());
    }
}

void addObjectLayers(Json& tiled, const Map& map, QSize tile) {
    int id = 1;
    Json markers = Json::array();
    Json buildings = Json::array();
    Json zones = Json::array();
    Json details = Json::array();
    for (const Marker& marker : map.markers) {
        const bool isDetail = marker.type == quantityMarker || marker.type == anticlockwiseMarker;
        (marker.type == buildingMarker ? buildings
         : isDetail                    ? details
                                       : markers)
            .push_back(markerObject(map, tile, marker, id++));
    }
    for (const Zone& zone : map.zones) {
        zones.push_back(objectJson(id++, zone.name, "zone", objectBox(map, tile, zone.area)));
    }
    for (const auto& [name, objects] : {std::pair{"Zones", &zones},
                                        {"Markers", &markers},
                                        {"Details", &details},
                                        {"Buildings", &buildings}}) {
        if (!objects->empty()) {
            Json& layer = addLayer(tiled, name, "objectgroup", objects == &buildings);
            layer["draworder"] = "topdown";
            layer["objects"] = std::move(*objects);
        }
    }
    tiled["nextlayerid"] = tiled["layers"].size() + 1;
    tiled["nextobjectid"] = id;
}

void addAnnotationLayer(Json& tiled, const Map& map, QSize tile, std::span<const Annotation> annotations) {
    if (annotations.empty()) {
        return;
    }
    Json objects = annotationObjects(annotations, [&](TileRect area) {
        const Json box = objectBox(map, tile, area);
        return QRect(box["x"], box["y"], box["width"], box["height"]);
    });
    int id = tiled["nextobjectid"].get<int>();
    for (Json& object : objects) {
        object["id"] = id++;
    }
    Json& layer = addLayer(tiled, "Annotations", "objectgroup", true);
    layer["draworder"] = "topdown";
    layer["objects"] = std::move(objects);
    tiled["nextlayerid"] = tiled["layers"].size() + 1;
    tiled["nextobjectid"] = id;
}

/// TMJ is this, and TMX is written from it.
Json tiledJson(const Map& map, const TilesetLayout& layout, const std::string& image, const Recipe& recipe,
               std::size_t shownLayers, const TiledArt& art) {
    Json tiled{{"type", "map"},
               {"version", "1.8"},
               {"orientation", map.shape == GridShape::Square ? "orthogonal" : "hexagonal"},
               {"renderorder", "right-down"},
               {"width", map.size.width},
               {"height", map.size.height},
               {"tilewidth", layout.tileSize().width()},
               {"tileheight", layout.tileSize().height()},
               {"infinite", false}};
    if (map.shape != GridShape::Square) {
        tiled["hexsidelength"] = layout.tileSize().height() / 2;
        tiled["staggeraxis"] = "y";
        tiled["staggerindex"] = map.shape == GridShape::HexOddRows ? "odd" : "even";
    }
    addTiledProperty(tiled, "kind", map.kind);
    addTiledProperty(tiled, "biome", map.variant);
    // Tiled's whole numbers are too small for a seed.
    addTiledProperty(tiled, "seed", std::to_string(map.seed));
    addTiledProperty(tiled, "generator", map.generatorVersion);
    addTiledProperty(tiled, "recipe", recipe.text());
    if (map.wraps || map.isHex()) {
        addTiledProperty(tiled, wrapsProperty, map.wraps);
    }
    for (const auto& [name, rule] : village::walkRuleKeys) {
        if (map.walk.*rule) {
            addTiledProperty(tiled, name, true);
        }
    }
    tiled["tilesets"] = Json::array({tilesetJson(map, layout, image, 1 + art.tileCount)});
    addTileLayers(tiled, map, shownLayers, 1 + art.tileCount);
    addObjectLayers(tiled, map, layout.tileSize());
    addGameArt(tiled, map, art);
    return tiled;
}

std::string xmlAttributes(const Json& json, std::initializer_list<const char*> keys) {
    std::string out;
    for (const char* key : keys) {
        if (const auto value = json.find(key); value != json.end()) {
            const bool isSwitch = value->is_boolean() && key != std::string_view("value");
            out += fmt::format(" {}=\"{}\"", key,
                               value->is_string() ? escapeMarkup(value->get<std::string>())
                               : isSwitch         ? std::to_string(value->get<bool>() ? 1 : 0)
                                                  : value->dump());
        }
    }
    return out;
}

std::string xmlProperties(const Json& owner, std::string_view indent) {
    if (!owner.contains("properties")) {
        return {};
    }
    std::string out = fmt::format("{}<properties>\n", indent);
    for (const Json& property : owner["properties"]) {
        out += fmt::format("{} <property{}/>\n", indent, xmlAttributes(property, {"name", "type", "value"}));
    }
    return out + fmt::format("{}</properties>\n", indent);
}

std::string xmlImage(const Json& owner, std::string_view indent) {
    return owner.contains("image") ? fmt::format("{}<image source=\"{}\" width=\"{}\" height=\"{}\"/>\n",
                                                 indent, escapeMarkup(owner["image"].get<std::string>()),
                                                 owner["imagewidth"].dump(), owner["imageheight"].dump())
                                   : "";
}

std::string xmlTileset(const Json& tileset) {
    if (tileset.contains("source")) {
        return fmt::format(" <tileset{}/>\n", xmlAttributes(tileset, {"firstgid", "source"}));
    }
    std::string out = fmt::format(
        " <tileset{}>\n{}",
        xmlAttributes(tileset, {"firstgid", "name", "tilewidth", "tileheight", "tilecount", "columns"}),
        (tileset.contains("tileoffset")
             ? fmt::format("  <tileoffset{}/>\n", xmlAttributes(tileset["tileoffset"], {"x", "y"}))
             : "") +
            xmlImage(tileset, "  "));
    for (const Json& tile : tileset["tiles"]) {
        out += fmt::format("  <tile{}>\n{}{}  </tile>\n", xmlAttributes(tile, {"id", "type"}),
                           xmlProperties(tile, "   "), xmlImage(tile, "   "));
    }
    return out + " </tileset>\n";
}

std::string xmlLayer(const Json& layer) {
    const std::string attributes =
        xmlAttributes(layer, {"id", "name", "width", "height", "visible", "locked"});
    std::string body;
    if (layer.contains("objects")) {
        for (const Json& object : layer["objects"]) {
            body +=
                fmt::format("  <object{}>\n{}  </object>\n",
                            xmlAttributes(object, {"id", "name", "type", "gid", "x", "y", "width", "height"}),
                            xmlProperties(object, "   ") + shapeAsXml(object));
        }
        return fmt::format(" <objectgroup{}>\n{} </objectgroup>\n", attributes, body);
    }
    const auto width = layer["width"].get<std::size_t>();
    const Json& tiles = layer["data"];
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        body += fmt::format("{}{}{}", i > 0 ? "," : "", i % width == 0 ? "\n" : "",
                            tiles[i].get<std::uint32_t>());
    }
    return fmt::format(" <layer{}>\n{}  <data encoding=\"csv\">{}\n</data>\n </layer>\n", attributes,
                       xmlProperties(layer, "  "), body);
}

std::string asTmx(const Json& tiled) {
    std::string out =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map{}>\n",
                    xmlAttributes(tiled, {"version", "orientation", "renderorder", "width", "height",
                                          "tilewidth", "tileheight", "infinite", "hexsidelength",
                                          "staggeraxis", "staggerindex", "nextlayerid", "nextobjectid"}));
    out += xmlProperties(tiled, " ");
    for (const Json& tileset : tiled["tilesets"]) {
        out += xmlTileset(tileset);
    }
    for (const Json& layer : tiled["layers"]) {
        out += xmlLayer(layer);
    }
    return out + "</map>\n";
}

} // namespace

TilesetLayout::TilesetLayout(const Map& map, int tileWidth)
    : TilesetLayout(map, QSize(tileWidth, map.isHex()
                                              ? 4 * static_cast<int>(std::lround((tileWidth + tileWidth % 2) /
                                                                                 (2 * std::sqrt(3.0))))
                                              : tileWidth)) {}

TilesetLayout::TilesetLayout(const Map& map, QSize tile) : tileSize_(tile) {
    if (map.isHex()) {
        // A hex's side, half its height, must be even as well.
        tileSize_ = {tile.width() + tile.width() % 2, std::max((tile.height() + 1) / 4 * 4, 4)};
    }
    for (const Layer& layer : map.layers) {
        count_ += static_cast<int>(layer.classes.size());
    }
}

QSize TilesetLayout::imageSize() const {
    return {columns() * tileSize_.width(), (count_ + maxColumns - 1) / maxColumns * tileSize_.height()};
}

QPoint TilesetLayout::cornerOf(int tile) const {
    return {tile % maxColumns * tileSize_.width(), tile / maxColumns * tileSize_.height()};
}

std::string mapForTiled(const Map& map, const TilesetLayout& layout, const std::string& image,
                        const Recipe& recipe, TiledFormat format, std::size_t shownLayers,
                        const TiledArt& art, std::span<const Annotation> annotations) {
    Json tiled = tiledJson(map, layout, image, recipe, shownLayers, art);
    addAnnotationLayer(tiled, map, layout.tileSize(), annotations);
    return format == TiledFormat::Tmx ? asTmx(tiled)
                                      : tiled.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace lw::io
