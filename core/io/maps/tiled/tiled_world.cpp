#include "core/io/maps/tiled/tiled_world.h"

#include "core/base/ids.h"
#include "core/io/files/text_encoding.h"
#include "core/io/maps/tiled/tiled_json.h"
#include "core/io/maps/tiled/tiled_map.h"
#include "core/io/maps/tiled/world_parts.h"
#include "core/project/worlds.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lw::io {
namespace {

Result<Json> tiledJsonOf(std::string_view bytes) {
    return decodeText(bytes).and_then([](const DecodedText& file) { return parseTiledText(file.text); });
}

std::string tilePlace(Tile tile) {
    return fmt::format("tile {}, {}", tile.x, tile.y);
}

/// Makes of a Tiled map as much of a Map as a kind needs to take its state.
class TiledWorldReader {
public:
    TiledWorldReader(const TiledMap& tiled, const WorldEditing& editing)
        : tiled_(tiled), editing_(editing), schema_(editing.schema()) {}

    Result<Map> read(const std::string& kind) && {
        if (!tiled_.size) {
            return fail("infinite", "a world has a fixed size; untick Infinite in Tiled's map properties");
        }
        map_ = {.kind = kind,
                .seed = parseSeed(loose::valueOf(tiled_.properties, "seed")).value_or(1),
                .size = *tiled_.size,
                .shape = tiled_.orientation != "hexagonal" ? GridShape::Square
                         : tiled_.oddRowsShifted           ? GridShape::HexOddRows
                                                           : GridShape::HexEvenRows,
                .wraps = loose::valueOf(tiled_.properties, wrapsProperty) != "false"};
        if (!schema_.widths.contains(map_.size.width) || !schema_.heights.contains(map_.size.height)) {
            return fail("",
                        fmt::format("the map is {}x{} tiles; such a world is {} to {} wide and {} to {} high",
                                    map_.size.width, map_.size.height, schema_.widths.min, schema_.widths.max,
                                    schema_.heights.min, schema_.heights.max));
        }
        for (const WorldSchema::LayerRule& rule : schema_.layers) {
            map_.layers.push_back({.id = rule.id, .cells = std::vector(map_.size.area(), Layer::none)});
        }
        for (const TiledMap::TileLayer& layer : tiled_.layers) {
            if (const auto added = addTiles(layer); !added) {
                return failWithin("layer " + inQuotes(layer.name), added.error());
            }
        }
        return fillGaps().and_then([this] { return addObjects(); }).map([this] {
            for (const auto& [edge, clockwise] : rivers_) {
                map_.rivers.push_back({edge.first, edge.second, clockwise});
            }
            return std::move(map_);
        });
    }

private:
    Layer* layerCalled(std::string_view id) {
        const auto found = std::ranges::find(map_.layers, id, &Layer::id);
        return found != map_.layers.end() ? &*found : nullptr;
    }

    Result<void> addTiles(const TiledMap::TileLayer& layer) {
        if (!layer.blocks) {
            return fail(layer.blocks.error());
        }
        const std::vector<Gid>& gids = layer.blocks->front().gids;
        for (int index = 0; index < std::ssize(gids); ++index) {
            const Tile tile{index % map_.size.width, index / map_.size.width};
            if (const auto added = gids[index] != 0 ? addTile(tile, gids[index], layer.name) : Result<void>();
                !added) {
                return failWithin(tilePlace(tile), added.error());
            }
        }
        return {};
    }

    /// A tile says which layer it is for, so it may be painted on any of Tiled's.
    Result<void> addTile(Tile tile, Gid gid, const std::string& tiledLayer) {
        const auto source = tiled_.tileOf(gid);
        if (!source || !source->tileset->entries.contains(source->id)) {
            Diagnostics problems{{"", fmt::format("Tiled's id {} has no class to say what it is", gid)}};
            for (const std::string& notice : tiled_.notices) {
                problems.push_back({"", notice});
            }
            return fail(problems);
        }
        const std::string word = source->tileset->nameOf(source->id);
        const std::string own = loose::valueOf(source->tileset->entries.at(source->id).properties, "layer");
        const std::string& id = own.empty() ? tiledLayer : own;
        if (id == riverLayerId && map_.isHex()) {
            addRiverSides(tile, word);
        }
        Layer* layer = layerCalled(id);
        // The rest, such as regions, are worked out again.
        return layer == nullptr || id == quantityLayerId || word.empty() ? Result<void>()
                                                                         : setWord(*layer, tile, word);
    }

    Result<void> setWord(Layer& layer, Tile tile, const std::string& word) {
        constexpr std::size_t mostWords = 255;
        const TileClass* known = findById(layer.classes, word);
        if (known == nullptr) {
            const std::vector<std::string>& allowed = findById(schema_.layers, layer.id)->words;
            if (!allowed.empty() && std::ranges::count(allowed, word) == 0) {
                return fail("", unknownName(layer.id, word, allowed));
            }
            if (layer.classes.size() == mostWords) {
                return fail("", fmt::format("the map has more than {} sorts of {}", mostWords, layer.id));
            }
            known = &layer.classes.emplace_back(TileClass{word});
        }
        layer.cells[map_.size.indexOf(tile)] = static_cast<Layer::Cell>(known - layer.classes.data());
        return {};
    }

    /// Either of the two tiles beside a river is enough to draw it.
    void addRiverSides(Tile tile, const std::string& word) {
        for (const std::string& part : split(word, '_')) {
            const auto side =
                static_cast<std::size_t>(std::ranges::find(riverSideIds, part) - riverSideIds.begin());
            if (side < hexSides.size() / 2) {
                rivers_.try_emplace({tile, hexSides[side]}, true);
            } else if (const auto other = side < hexSides.size()
                                              ? map_.hexGrid().neighbour(tile, hexSides[side])
                                              : std::nullopt) {
                rivers_.try_emplace({*other, opposite(hexSides[side])}, true);
            }
        }
    }

    /// Flat ground looks like no tile, so it may have been erased.
    Result<void> fillGaps() {
        for (std::size_t index = 0; index < map_.layers.size(); ++index) {
            const WorldSchema::LayerRule& rule = schema_.layers[index];
            Layer& layer = map_.layers[index];
            for (int cell = 0; rule.full && cell < map_.size.area(); ++cell) {
                const Tile tile{cell % map_.size.width, cell / map_.size.width};
                if (layer.cells[cell] == Layer::none &&
                    (index == 0 || rule.words.empty() || !setWord(layer, tile, rule.words.front()))) {
                    return fail(tilePlace(tile), "has no " + layer.id);
                }
            }
        }
        return {};
    }

    Tile tileUnder(const TiledMap::Object& object) const {
        const QSizeF size = tiled_.tileSize;
        const QPointF middle = object.bounds.center();
        const auto nearest = [](double steps) { return qRound(std::clamp(steps, -1e6, 1e6)); };
        const int y = nearest((middle.y() - size.height() / 2) / (size.height() * (map_.isHex() ? 0.75 : 1)));
        const bool shifted = map_.isHex() && (y % 2 != 0) == tiled_.oddRowsShifted;
        return {nearest(middle.x() / size.width() - (shifted ? 1 : 0.5)), y};
    }

    Result<void> addObjects() {
        addUsualQuantities();
        std::set<Tile> taken;
        for (const TiledMap::Object& object : tiled_.objects) {
            const Tile tile = tileUnder(object);
            const bool isPlace = std::ranges::count(schema_.placeTypes, object.type) > 0;
            const std::string id = loose::valueOf(object.properties, "id");
            if (isPlace && (!map_.size.contains(tile) || !taken.insert(tile).second)) {
                return fail(tilePlace(tile), fmt::format("the {} {} {}", object.type, inQuotes(object.name),
                                                         taken.contains(tile) ? "shares its tile with another"
                                                                              : "is off the map"));
            }
            if (!map_.size.contains(tile)) {
                continue;
            }
            if (object.type == quantityMarker) {
                setQuantity(tile, id, parseNumber(loose::valueOf(object.properties, "amount")).value_or(0));
            } else if (object.type == anticlockwiseMarker) {
                const auto side =
                    static_cast<HexSide>(std::ranges::find(riverSideIds, id) - riverSideIds.begin());
                if (const auto river = rivers_.find({tile, side}); river != rivers_.end()) {
                    river->second = false;
                }
            } else {
                map_.markers.push_back({.type = object.type, .id = id, .tile = tile, .label = object.name});
            }
        }
        return {};
    }

    /// For a resource that was painted in Tiled.
    void addUsualQuantities() {
        for (const SwatchGroup& group : editing_.palette()) {
            for (const Swatch& swatch : group.swatches) {
                if (swatch.amount > 0) {
                    forEachTile(map_.size, [&](Tile tile) { setQuantity(tile, swatch.id, swatch.amount); });
                }
            }
        }
    }

    /// It holds only while the tile has the resource that it was written for.
    void setQuantity(Tile tile, const std::string& resource, double amount) {
        const Layer* resources = layerCalled(resourceLayerId);
        Layer* quantities = layerCalled(quantityLayerId);
        const std::size_t index = map_.size.indexOf(tile);
        if (resources != nullptr && quantities != nullptr && resources->cells[index] != Layer::none &&
            resources->classes[resources->cells[index]].id == resource) {
            quantities->cells[index] = static_cast<Layer::Cell>(std::clamp(amount, 0.0, 255.0));
        }
    }

    const TiledMap& tiled_;
    const WorldEditing& editing_;
    WorldSchema schema_;
    Map map_;
    /// Whether each flows clockwise.
    std::map<std::pair<Tile, HexSide>, bool> rivers_;
};

/// A world must pass whatever a project asks of one, and lie as its kind lays worlds of that size.
Result<MapFile> checkedWorldFile(const MapKind& kind, const Map& map, MapFile file) {
    const Project& standard = Project::defaults();
    EditedWorld world = newWorld(standard, map, nullptr);
    if (const auto valid = standard.with(worldEdits(standard, world)); !valid) {
        return fail("", valid.error().front().message);
    }
    file.contents = OpenedWorld{std::move(world)};
    const auto shown = kind.generatorFor({.file = std::make_shared<const MapFile>(file)});
    if (shown->generate(map.seed, StageIndex::Last).shape != map.shape) {
        return fail(
            "",
            map.isHex()
                ? "its hexes lie otherwise than the game's, whose southernmost row is never the shifted one; "
                  "add or remove a row in the south"
                : "has square tiles, which such a world hasn't");
    }
    return file;
}

} // namespace

std::string kindOfTiledMap(std::string_view bytes) {
    return tiledJsonOf(bytes)
        .map([](const Json& json) { return loose::valueOf(loose::properties(json), "kind"); })
        .value_or("");
}

Result<MapFile> readTiledWorld(const MapKind& kind, const NamedBytes& file,
                               const std::optional<std::string>& folder) {
    LinkedFiles files(folder);
    auto world =
        tiledJsonOf(file.bytes)
            .and_then([&files](const Json& json) { return readTiledMap(json, files); })
            .and_then([&](const TiledMap& tiled) -> Result<MapFile> {
                const auto editing = worldEditingOf(Project::defaults(), kind.id());
                if (const std::string own = loose::valueOf(tiled.properties, "kind");
                    own != kind.id() || !editing) {
                    return fail(
                        "",
                        fmt::format("isn't a {} world that Landwright exported: its property \"kind\" is {}",
                                    kind.id(), own.empty() ? "missing" : inQuotes(own)));
                }
                return TiledWorldReader(tiled, *editing).read(kind.id()).and_then([&](const Map& map) {
                    const bool lacksDetails = map.isHex() && !tiled.properties.contains(wrapsProperty);
                    return checkedWorldFile(
                        kind, map,
                        {file.name, map.seed,
                         lacksDetails
                             ? "An earlier Landwright exported this, without the quantities of resources and "
                               "the directions of rivers. Those shown are stand-ins."
                             : ""});
                });
            });
    return world ? world : failWithin(file.name, world.error());
}

} // namespace lw::io
