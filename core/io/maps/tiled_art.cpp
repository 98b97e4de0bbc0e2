#include "core/io/maps/tiled_art.h"

#include "core/io/maps/tiled/game_layers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace lw::io {
namespace {

constexpr unsigned firstFlipBit = 29;

/// The position in Landwright's tileset of each layer's first class.
std::vector<int> firstTilesOf(const Map& map) {
    std::vector<int> firsts{0};
    for (const Layer& layer : map.layers) {
        firsts.push_back(firsts.back() + static_cast<int>(layer.classes.size()));
    }
    return firsts;
}

void addTileMeanings(Json& ownTileset, const Map& map, const TiledArt& art) {
    const std::vector<int> firsts = firstTilesOf(map);
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        const std::vector<TilesOfClass> classes = tilesOfClasses(map, art.laid, *art.palette, layer);
        for (std::size_t cell = 0; cell < classes.size(); ++cell) {
            const TilesOfClass& tiles = classes[cell];
            for (const auto& [name, ids] :
                 {std::pair{gameTilesProperty, &tiles.whole}, {gameBordersProperty, &tiles.shared}}) {
                if (!ids->empty()) {
                    addTiledProperty(ownTileset["tiles"][firsts[layer] + cell], name,
                                     fmt::format("{}", fmt::join(*ids, ",")));
                }
            }
        }
    }
}

void addArtLayers(Json& tiled, const Map& map, const TiledArt& art) {
    const std::vector<int> firsts = firstTilesOf(map);
    Json& layers = tiled["layers"];
    // The first layers are the map's, in order, but for its numbers.
    const auto positionOf = [&map](std::size_t layer) {
        return std::count_if(map.layers.begin(), map.layers.begin() + static_cast<std::ptrdiff_t>(layer),
                             [](const Layer& each) { return !each.numbers; });
    };
    Json added = Json::array();
    for (const ArtLayer& layer : art.laid.layers) {
        Json& hidden = layers[positionOf(layer.shows)];
        hidden["visible"] = false;
        hidden["locked"] = true;
        Json json = hidden;
        json.erase("locked");
        json["id"] = layers.size() + added.size() + 1;
        json["name"] = layer.name == map.layers[layer.shows].id ? layer.name + " art" : layer.name;
        json["visible"] = true;
        json["data"] = Json::array();
        addTiledProperty(json, showsProperty, map.layers[layer.shows].id);
        for (const Piece& piece : layer.pieces) {
            const int gid = piece.source == Piece::Source::None ? 0
                            : piece.source == Piece::Source::Game
                                ? 1 + piece.id
                                : 1 + art.tileCount + firsts[layer.shows] + piece.id;
            json["data"].push_back(static_cast<std::uint32_t>(gid) | std::uint32_t{piece.flips}
                                                                         << firstFlipBit);
        }
        added.push_back(std::move(json));
    }
    layers.insert(layers.begin() + positionOf(art.laid.layers.back().shows) + 1, added.begin(), added.end());
    tiled["nextlayerid"] = layers.size() + 1;
}

/// A building's object becomes its sprite, so that the two move together.
void addSprites(Json& tiled, const TiledArt& art, int firstGid) {
    const QSizeF tile(tiled["tilewidth"].get<int>(), tiled["tileheight"].get<int>());
    Json tileset{
        {"firstgid", firstGid}, {"name", "buildings"}, {"tilewidth", 1}, {"tileheight", 1}, {"columns", 0}};
    std::map<std::string, int> ids;
    for (Json& object : tiled["layers"].back()["objects"]) {
        const QRect plot(object["x"], object["y"], object["width"], object["height"]);
        const auto sprite = std::ranges::find_if(art.sprites, [&](const TiledArt::Sprite& each) {
            return each.building.id == loose::valueOf(loose::properties(object), "id") &&
                   QPointF(each.building.tile.x * tile.width(), each.building.tile.y * tile.height()) ==
                       plot.topLeft();
        });
        if (sprite == art.sprites.end()) {
            continue;
        }
        const auto [entry, isNew] = ids.try_emplace(sprite->path, static_cast<int>(ids.size()));
        if (isNew) {
            tileset["tiles"].push_back({{"id", entry->second},
                                        {"image", sprite->path},
                                        {"imagewidth", sprite->pixels.width()},
                                        {"imageheight", sprite->pixels.height()}});
            tileset["tilewidth"] = std::max(tileset["tilewidth"].get<int>(), sprite->pixels.width());
            tileset["tileheight"] = std::max(tileset["tileheight"].get<int>(), sprite->pixels.height());
        }
        const QRect box = QRectF(sprite->box.x() * tile.width(), sprite->box.y() * tile.height(),
                                 sprite->box.width() * tile.width(), sprite->box.height() * tile.height())
                              .toRect();
        object.update({{"gid", firstGid + entry->second},
                       {"x", box.x()},
                       {"y", box.y() + box.height()},
                       {"width", box.width()},
                       {"height", box.height()}});
        addTiledProperty(
            object, footprintProperty,
            fmt::format("{},{},{},{}", plot.x() - box.x(), plot.y() - box.y(), plot.width(), plot.height()));
    }
    tileset["tilecount"] = ids.size();
    tiled["tilesets"].push_back(std::move(tileset));
}

} // namespace

void addGameArt(Json& tiled, const Map& map, const TiledArt& art) {
    if (!art.tileset.empty()) {
        addTileMeanings(tiled["tilesets"][0], map, art);
        if (!art.ownOffset.isNull()) {
            tiled["tilesets"][0]["tileoffset"] = {{"x", art.ownOffset.x()}, {"y", art.ownOffset.y()}};
        }
        addArtLayers(tiled, map, art);
        tiled["tilesets"].insert(tiled["tilesets"].begin(), Json{{"firstgid", 1}, {"source", art.tileset}});
    }
    if (!art.sprites.empty()) {
        addSprites(tiled, art, 1 + art.tileCount + firstTilesOf(map).back());
    }
}

void addTiledProperty(Json& owner, const std::string& name, const Json& value) {
    const char* type = value.is_string()           ? "string"
                       : value.is_boolean()        ? "bool"
                       : value.is_number_integer() ? "int"
                                                   : "float";
    owner["properties"].push_back({{"name", name}, {"type", type}, {"value", value}});
}

} // namespace lw::io
