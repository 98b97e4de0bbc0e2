#include "core/io/maps/tiled/game_layers.h"

#include "core/base/text.h"

#include <set>

namespace lw::io {
namespace {

std::vector<double> listedNumbers(const loose::Properties& properties, const char* key) {
    std::vector<double> numbers;
    for (const std::string& item : split(loose::valueOf(properties, key), ',')) {
        if (const auto number = parseNumber(trim(item))) {
            numbers.push_back(std::clamp(*number, -1e8, 1e8));
        }
    }
    return numbers;
}

/// What the game's tiles stand for in one layer, all in the map's ids.
class GameTileMeanings {
public:
    GameTileMeanings(const TiledMap& map, const std::string& layer) {
        for (const auto& [firstGid, tileset] : map.tilesets) {
            for (const auto& [id, entry] : tileset->entries) {
                if (loose::valueOf(entry.properties, "layer") == layer) {
                    add(firstGid + id, entry.standsFor, map.tilesets.begin()->first);
                }
            }
        }
    }

    /// A tile that stands for nothing stays, and is then asked about as in any other map.
    Gid meaningOf(Gid painted, Gid exported) const {
        if (pairs_.contains({painted, exported})) {
            return exported;
        }
        const auto usual = usual_.find(painted);
        return usual != usual_.end() ? usual->second.second : painted;
    }

private:
    void add(Gid own, const TilesOfClass& tiles, Gid firstGid) {
        // A whole tile goes to the first that has it, and a border to the last, which is what was painted on.
        for (const int id : tiles.shared) {
            pairs_.emplace(firstGid + id, own);
            if (auto& usual = usual_[firstGid + id]; !usual.first) {
                usual.second = own;
            }
        }
        for (const int id : tiles.whole) {
            pairs_.emplace(firstGid + id, own);
            if (auto& usual = usual_[firstGid + id]; !usual.first) {
                usual = {true, own};
            }
        }
    }

    std::set<std::pair<Gid, Gid>> pairs_;
    /// Whether the tile is a whole one, and what it stands for.
    std::map<Gid, std::pair<bool, Gid>> usual_;
};

/// Damage to a layer of art becomes the hidden layer's.
Result<std::vector<TileBlock>> paintedBlocks(const TiledMap& map, const TiledMap::TileLayer& hidden) {
    std::map<Tile, Gid> painted;
    std::map<Tile, Gid> exported;
    std::vector<TileBlock> blocks;
    for (const TiledMap::TileLayer& layer : map.layers) {
        const bool isArt = layer.shows == hidden.name;
        if (!isArt && &layer != &hidden) {
            continue;
        }
        if (!layer.blocks) {
            return layer.blocks;
        }
        forEachGid(layer, [&](Tile tile, Gid gid) { (isArt ? painted : exported)[tile] = gid; });
        if (isArt && (blocks.empty() || !map.size)) {
            std::ranges::copy(*layer.blocks, std::back_inserter(blocks));
        }
    }
    const GameTileMeanings meanings(map, hidden.name);
    for (TileBlock& block : blocks) {
        std::size_t index = 0;
        forEachTile(block.area, [&](Tile tile) {
            block.gids[index++] =
                painted.contains(tile) ? meanings.meaningOf(painted[tile], exported[tile]) : 0;
        });
    }
    return blocks;
}

} // namespace

TiledMap withoutGameLayers(TiledMap map) {
    std::set<std::string> read;
    for (TiledMap::TileLayer& layer : map.layers) {
        if (layer.shows.empty() && !layer.name.empty() &&
            std::ranges::count(map.layers, layer.name, &TiledMap::TileLayer::shows) > 0 &&
            read.insert(layer.name).second) {
            layer.blocks = paintedBlocks(map, layer);
            layer.shown = true;
        }
    }
    std::erase_if(map.layers,
                  [&read](const TiledMap::TileLayer& layer) { return read.contains(layer.shows); });
    for (TiledMap::Object& object : map.objects) {
        if (const std::vector<double> box = listedNumbers(object.properties, footprintProperty);
            box.size() == 4) {
            object.bounds = QRectF(box[0], box[1], box[2], box[3]).translated(object.bounds.topLeft());
        }
    }
    return map;
}

} // namespace lw::io
