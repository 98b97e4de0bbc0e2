#include "core/io/maps/tiled/tiled_map.h"

#include "core/base/text.h"
#include "core/io/maps/tile_grid.h"
#include "core/io/maps/tiled/game_layers.h"
#include "core/io/maps/tiled/tiled_json.h"

#include <QFileInfo>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <complex>
#include <numbers>

namespace lw::io {
namespace {

constexpr std::size_t maxTiledObjects = 20'000;
constexpr std::size_t maxMissingFilesNamed = 8;

/// Of a shape turned clockwise about the origin.
QRectF turnedBounds(const QRectF& shape, double degrees) {
    const std::complex<double> turn = std::polar(1.0, degrees * std::numbers::pi / 180);
    const auto middle = turn * std::complex(shape.center().x(), shape.center().y());
    QRectF bounds(0, 0, std::abs(shape.width() * turn.real()) + std::abs(shape.height() * turn.imag()),
                  std::abs(shape.width() * turn.imag()) + std::abs(shape.height() * turn.real()));
    bounds.moveCenter({middle.real(), middle.imag()});
    return bounds;
}

class TiledMapReader {
public:
    explicit TiledMapReader(LinkedFiles& files) : files_(files) {}

    Result<TiledMap> read(const Json& json) && {
        map_.orientation = loose::text(json, "orientation");
        map_.oddRowsShifted = loose::text(json, "staggerindex") != "even";
        map_.tileSize = {std::max(loose::whole(json, "tilewidth"), 1),
                         std::max(loose::whole(json, "tileheight"), 1)};
        map_.properties = loose::properties(json);
        if (loose::whole(json, "infinite") == 0) {
            map_.size = {loose::whole(json, "width"), loose::whole(json, "height")};
            if (const auto fits = checkGridSize(map_.size->width, map_.size->height); !fits) {
                return fail(fits.error());
            }
        }
        if (loose::list(json, "tilesets").size() > LinkedFiles::maxFiles) {
            return fail("", fmt::format("the map has more than {} tilesets", LinkedFiles::maxFiles));
        }
        for (const Json& tileset : loose::list(json, "tilesets")) {
            map_.tilesets[std::max(loose::whole(tileset, "firstgid"), 1)] = tilesetAt(tileset);
        }
        return addLayers(json, {}).map([this] { return std::move(map_); });
    }

private:
    void noteUnread(const char* what, const std::string& source, const Diagnostics& problems,
                    const char* loss) {
        const std::string notice = fmt::format("The {} {} wasn't read, so {}: {}.", what, inQuotes(source),
                                               loss, describe(problems));
        if (map_.notices.size() < maxMissingFilesNamed && std::ranges::count(map_.notices, notice) == 0) {
            map_.notices.push_back(notice);
        }
    }

    std::shared_ptr<const Tileset> tilesetAt(const Json& json) {
        const std::string source = loose::text(json, "source");
        if (source.empty()) {
            const std::string folder = files_.pathOf(".");
            return std::make_shared<const Tileset>(
                readTileset(json, folder.empty() ? std::nullopt : std::optional(folder)));
        }
        std::shared_ptr<const Tileset>& known = external_[files_.pathOf(source)];
        const auto file = files_.read(source);
        if (const auto valid = file.and_then([](const auto& read) { return checkIsTileset(*read); });
            !valid) {
            noteUnread("tileset", source, valid.error(), "its tiles have no names or pictures");
            return std::make_shared<const Tileset>(
                Tileset{.name = QFileInfo(QString::fromStdString(source)).completeBaseName().toStdString()});
        }
        if (!known) {
            known = std::make_shared<const Tileset>(readTileset(**file, folderOf(files_.pathOf(source))));
        }
        return known;
    }

    Result<void> addLayers(const Json& group, const TiledMap::TileLayer& outer) {
        for (const Json& json : loose::list(group, "layers")) {
            TiledMap::TileLayer layer{
                loose::name(json, "name"), outer.groups,
                outer.shown && loose::number(json, "visible", 1) != 0 &&
                    loose::number(json, "opacity", 1) != 0,
                outer.offset + QPointF(loose::number(json, "offsetx"), loose::number(json, "offsety"))};
            if (++layerCount_ > 4 * TiledMap::maxLayers || map_.layers.size() > TiledMap::maxLayers) {
                return fail("", fmt::format("the map has more than {} layers", TiledMap::maxLayers));
            }
            Result<void> added;
            if (json.contains("data") || json.contains("chunks") || json.contains(xmlLineKey)) {
                added = addTileLayer(json, std::move(layer));
            } else if (json.contains("objects")) {
                added = addObjects(json, layer);
            } else {
                layer.groups.push_back(layer.name);
                added = addLayers(json, layer);
            }
            if (!added) {
                return added;
            }
        }
        return {};
    }

    Result<void> addTileLayer(const Json& json, TiledMap::TileLayer layer) {
        std::vector<std::pair<const Json*, TileRect>> parts;
        if (map_.size) {
            parts.emplace_back(&json, TileRect::at({}, *map_.size));
        }
        for (const Json& chunk : loose::list(json, map_.size ? "" : "chunks")) {
            const auto side = [&chunk](const char* key) {
                return std::clamp(loose::whole(chunk, key), 0, 4 * TileGrid::maxSide);
            };
            parts.emplace_back(&chunk, TileRect::at({loose::whole(chunk, "x"), loose::whole(chunk, "y")},
                                                    {side("width"), side("height")}));
        }
        for (const auto& [part, area] : parts) {
            tiles_ += area.size().area();
            if (tiles_ > TiledMap::maxTiles) {
                return fail(
                    "", fmt::format("the map's layers have more than {} tiles in all", TiledMap::maxTiles));
            }
            auto block = readTileBlock(json, *part, area);
            if (!block) {
                layer.blocks = failWithin(json.contains(xmlLineKey)
                                              ? "the layer at line " + loose::text(json, xmlLineKey)
                                              : "layer " + inQuotes(layer.name),
                                          block.error());
                break;
            }
            layer.blocks->push_back(std::move(*block));
        }
        layer.shows = loose::valueOf(loose::properties(json), showsProperty);
        map_.layers.push_back(std::move(layer));
        return {};
    }

    Result<void> addObjects(const Json& json, const TiledMap::TileLayer& layer) {
        if (map_.objects.size() + loose::list(json, "objects").size() > maxTiledObjects) {
            return fail("", fmt::format("the map has more than {} objects", maxTiledObjects));
        }
        for (const Json& object : loose::list(json, "objects")) {
            map_.objects.push_back(objectAt(object, templateOf(object), layer));
        }
        return {};
    }

    /// What the object leaves out is its template's. The files keep that alive.
    const Json& templateOf(const Json& object) {
        const std::string source = loose::text(object, "template");
        if (source.empty()) {
            return object;
        }
        const auto file = files_.read(source);
        if (!file) {
            noteUnread("template", source, file.error(), "its objects have no names");
            return object;
        }
        const Json& listed = loose::list(**file, "objects");
        return listed.empty() ? loose::member(**file, "object") : listed.front();
    }

    TiledMap::Object objectAt(const Json& own, const Json& base, const TiledMap::TileLayer& layer) const {
        const auto text = [&](const char* key) { return loose::name(own.contains(key) ? own : base, key); };
        const auto number = [&](const char* key) {
            return loose::number(own.contains(key) ? own : base, key);
        };
        TiledMap::Object object{text("name"), text("type") + text("class"), layer.name,
                                loose::properties(own)};
        if (&base != &own && !object.properties.contains("id")) {
            object.properties["id"] = loose::valueOf(loose::properties(base), "id");
        }
        const Gid gid = QByteArray::fromStdString(loose::text(own, "gid")).toUInt() & 0x0FFFFFFFU;
        if (const auto tile = map_.tileOf(gid); tile && object.type.empty()) {
            object.type = tile->tileset->nameOf(tile->id);
        }
        // An object that is a tile hangs from its lower corner.
        const QRectF shape(0, text("gid").empty() ? 0 : -number("height"), number("width"), number("height"));
        object.bounds = turnedBounds(shape, number("rotation"))
                            .translated(layer.offset + QPointF(number("x"), number("y")));
        return object;
    }

    LinkedFiles& files_;
    TiledMap map_;
    std::map<std::string, std::shared_ptr<const Tileset>> external_;
    std::size_t layerCount_ = 0;
    long long tiles_ = 0;
};

} // namespace

std::optional<TiledMap::TileOfSet> TiledMap::tileOf(Gid gid) const {
    const auto after = tilesets.upper_bound(gid);
    if (after == tilesets.begin()) {
        return std::nullopt;
    }
    const auto& [firstGid, tileset] = *std::prev(after);
    return TileOfSet{tileset.get(), static_cast<int>(gid - firstGid)};
}

Result<TiledMap> readTiledMap(const Json& json, LinkedFiles& files) {
    if (json.contains(xmlElementKey) && loose::text(json, xmlElementKey) != "map") {
        return fail("", checkIsTileset(json)
                            ? "this is a tileset; open a map that uses it"
                            : "this isn't a Tiled map: it doesn't start with a <map> element");
    }
    return TiledMapReader(files).read(json).map(withoutGameLayers);
}

} // namespace lw::io
