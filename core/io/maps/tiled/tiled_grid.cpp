#include "core/base/text.h"
#include "core/io/maps/tile_grid.h"
#include "core/io/maps/tiled/tiled_map.h"
#include "core/kinds/village/layout/layout.h"

#include <fmt/format.h>

#include <set>

namespace lw::io {
namespace {

/// A group's name stands for all of its layers.
std::vector<std::string> withGroupsOpened(const TiledMap& map, const std::vector<GridLayer>& layers,
                                          const std::vector<std::string>& names) {
    std::vector<std::string> opened;
    for (const std::string& name : names) {
        const std::size_t before = opened.size();
        const bool isLayer = std::ranges::count(layers, name, &GridLayer::name) > 0;
        for (std::size_t index = 0; index < layers.size() && !isLayer; ++index) {
            if (std::ranges::count(map.layers[index].groups, name) > 0) {
                opened.push_back(layers[index].name);
            }
        }
        if (opened.size() == before) {
            opened.push_back(name);
        }
    }
    return opened;
}

Result<std::vector<const TiledMap::TileLayer*>>
tiledLayersToRead(const TiledMap& map, const std::vector<std::string>& names, TileGrid& grid) {
    if (map.layers.empty()) {
        return fail("", "the map has no tile layer");
    }
    const bool allHidden = std::ranges::none_of(map.layers, &TiledMap::TileLayer::shown);
    if (allHidden && names.empty()) {
        grid.notices.emplace_back("Every tile layer is hidden, so all were read.");
    }
    for (const TiledMap::TileLayer& layer : map.layers) {
        grid.layers.push_back({layer.name, layer.shown || allHidden});
    }
    if (const auto chosen = chooseLayers(grid.layers, {}).and_then([&] {
            return chooseLayers(grid.layers, withGroupsOpened(map, grid.layers, names));
        });
        !chosen) {
        return fail(chosen.error());
    }
    std::vector<const TiledMap::TileLayer*> layers;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const TiledMap::TileLayer& layer = map.layers[index];
        if (!grid.layers[index].read) {
            continue;
        }
        if (!layer.blocks) {
            return fail(layer.blocks.error());
        }
        if (2 * std::abs(layer.offset.x()) > map.tileSize.width() ||
            2 * std::abs(layer.offset.y()) > map.tileSize.height()) {
            grid.notices.push_back(fmt::format(
                "The layer {} is drawn with an offset, and was read without it.", inQuotes(layer.name)));
        }
        layers.push_back(&layer);
    }
    return layers;
}

/// An infinite map reaches as far as its tiles do.
Result<TileRect> tiledExtent(const TiledMap& map, const std::vector<const TiledMap::TileLayer*>& layers) {
    if (map.size) {
        return TileRect::at({}, *map.size);
    }
    std::optional<TileRect> extent;
    for (const TiledMap::TileLayer* layer : layers) {
        forEachGid(*layer, [&extent](Tile tile, Gid /*gid*/) {
            const TileRect was = extent.value_or(TileRect{tile, tile});
            extent = {{std::min(was.first.x, tile.x), std::min(was.first.y, tile.y)},
                      {std::max(was.last.x, tile.x), std::max(was.last.y, tile.y)}};
        });
    }
    if (!extent) {
        return fail("", "the map is infinite, and the layers that were read have no tiles");
    }
    return checkGridSize(extent->size().width, extent->size().height).map([&extent] { return *extent; });
}

void describeGids(const TiledMap& map, const std::set<Gid>& gids, TileGrid& grid) {
    // Answers are remembered by a tileset's name, so two must not share one.
    std::map<const Tileset*, std::string> setNames;
    std::map<std::string, int> uses;
    for (const auto& [firstGid, tileset] : map.tilesets) {
        if (!setNames.contains(tileset.get())) {
            const int use = ++uses[tileset->name];
            setNames[tileset.get()] = use > 1 ? fmt::format("{} ({})", tileset->name, use) : tileset->name;
        }
    }
    for (const Gid gid : gids) {
        if (const auto tile = map.tileOf(gid)) {
            const Tileset& tileset = *tile->tileset;
            grid.names[std::to_string(gid)] = tileset.nameOf(tile->id);
            grid.origins[std::to_string(gid)] = {setNames[&tileset], std::to_string(tile->id),
                                                 tileset.terrainOf(tile->id), tileset.pictureOf(tile->id)};
        }
    }
}

/// Where an object is comes from its pixels, since moving it in Tiled leaves its properties as they were.
void addTiledObjects(const TiledMap& map, Tile corner, TileGrid& grid) {
    // An isometric map measures both ways in tile heights.
    const QSizeF unit(map.orientation == "isometric" ? map.tileSize.height() : map.tileSize.width(),
                      map.tileSize.height());
    const auto tiles = [](double pixels, double side) {
        return qRound(std::clamp(pixels / side, -1e8, 1e8));
    };
    for (const TiledMap::Object& object : map.objects) {
        const bool isBuilding =
            lowerAscii(object.type) == "building" || lowerAscii(object.layer) == "buildings";
        // The generator's own marks, which say nothing that the tiles don't.
        if (!isBuilding && (object.type == "zone" || object.properties.contains("tile_x"))) {
            continue;
        }
        const QRectF& box = object.bounds;
        // A point marks the tile that it is in.
        const QPointF place =
            box.isEmpty() ? box.topLeft() - QPointF(unit.width(), unit.height()) * 0.499 : box.topLeft();
        grid.objects.push_back(
            {{loose::valueOf(object.properties, "id"), object.name, object.type},
             TileRect::at(Tile{tiles(place.x(), unit.width()), tiles(place.y(), unit.height())} - corner,
                          {tiles(box.width(), unit.width()), tiles(box.height(), unit.height())}),
             isBuilding});
    }
}

Result<TileGrid> gridOfTiledMap(const TiledMap& map, const std::vector<std::string>& layerNames) {
    TileGrid grid{
        .biome = loose::valueOf(map.properties, "biome"), .notices = map.notices, .owner = IdOwner::Tiled};
    const auto layers = tiledLayersToRead(map, layerNames, grid);
    const auto extent = layers.and_then([&map](const auto& read) { return tiledExtent(map, read); });
    if (!extent) {
        return fail(extent.error());
    }
    grid.size = extent->size();
    grid.tiles.resize(grid.size.area());
    grid.lowest.resize(grid.size.area());
    for (const TiledMap::TileLayer* layer : *layers) {
        forEachGid(*layer,
                   [&](Tile tile, Gid gid) { grid.cover(tile - extent->first, std::to_string(gid)); });
    }
    std::set<Gid> gids;
    for (const std::vector<std::string>* ids : {&grid.tiles, &grid.lowest}) {
        for (const std::string& id : *ids) {
            if (!id.empty() && gids.size() <= 2 * TileGrid::maxIds) {
                gids.insert(std::stoul(id));
            }
        }
    }
    describeGids(map, gids, grid);
    grid.origins[""].idInSet = "0";
    addTiledObjects(map, extent->first, grid);
    if (const auto seed = parseSeed(loose::valueOf(map.properties, "seed"))) {
        grid.seed = *seed;
    }
    for (const auto& [name, rule] : village::walkRuleKeys) {
        grid.walk.*rule = loose::valueOf(map.properties, name) == "true";
    }
    return grid;
}

} // namespace

Result<TileGrid> readTiledGrid(const Json& json, const TileGridOptions& options) {
    if (const std::string orientation = loose::text(json, "orientation");
        orientation == "hexagonal" || orientation == "staggered") {
        return fail("orientation", fmt::format("the map is {}, but a village has square tiles", orientation));
    }
    LinkedFiles files(options.folder);
    return readTiledMap(json, files).and_then([&options](const TiledMap& map) {
        return gridOfTiledMap(map, options.layers);
    });
}

} // namespace lw::io
