#include "core/base/text.h"
#include "core/io/maps/tile_grid.h"

#include <QXmlStreamReader>
#include <QtEndian>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace lw::io {
namespace {

using Gids = std::vector<std::uint32_t>;

/// The upper four bits of a Tiled id flip and turn the tile.
constexpr std::uint32_t gidMask = 0x0FFFFFFF;

Result<void> checkMapShape(const std::string& orientation, bool infinite, long long width, long long height) {
    if (orientation == "hexagonal" || orientation == "staggered") {
        return fail("orientation", fmt::format("the map is {}, but a village has square tiles", orientation));
    }
    if (infinite) {
        return fail("infinite", "the map has no fixed size; untick Infinite in Tiled's map properties");
    }
    return checkGridSize(width, height);
}

/// Never unpacks more than the map can hold.
Result<Gids> unpackGids(const QByteArray& base64, const std::string& compression, GridSize size) {
    QByteArray bytes = QByteArray::fromBase64(base64);
    if (compression == "zlib" || compression == "gzip") {
        QByteArray unpacked(4 * size.area(), 0);
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_in = bytes.size();
        stream.next_out = reinterpret_cast<Bytef*>(unpacked.data());
        stream.avail_out = unpacked.size();
        constexpr int zlibOrGzip = MAX_WBITS + 32;
        const bool whole =
            inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        inflateEnd(&stream);
        if (!whole) {
            return fail("", "the compressed tiles are damaged, or more than the map holds");
        }
        bytes = unpacked.first(static_cast<qsizetype>(stream.total_out));
    } else if (!compression.empty()) {
        return fail(
            "", fmt::format("{} compression can't be read; choose CSV or zlib as Tiled's tile layer format",
                            inQuotes(compression)));
    }
    Gids gids(bytes.size() / 4);
    qFromLittleEndian<std::uint32_t>(bytes.constData(), static_cast<qsizetype>(gids.size()), gids.data());
    return gids;
}

Result<void> addLayer(TileGrid& grid, const Gids& gids) {
    if (std::ssize(gids) != grid.size.area()) {
        return fail("", fmt::format("has {}, but the map has {}", counted(std::ssize(gids), "tile"),
                                    grid.size.area()));
    }
    grid.tiles.resize(gids.size());
    for (std::size_t i = 0; i < gids.size(); ++i) {
        if ((gids[i] & gidMask) != 0) {
            grid.tiles[i] = std::to_string(gids[i] & gidMask);
        }
    }
    return {};
}

Result<TileGrid> withTiles(TileGrid grid) {
    if (grid.tiles.empty()) {
        return fail("", "the map has no visible tile layer");
    }
    return grid;
}

Result<Gids> readTmxData(QXmlStreamReader& xml, GridSize size) {
    const QXmlStreamAttributes attributes = xml.attributes();
    if (attributes.value("encoding") == u"base64") {
        return unpackGids(xml.readElementText().toLatin1(),
                          attributes.value("compression").toString().toStdString(), size);
    }
    Gids gids;
    if (attributes.value("encoding") != u"csv") {
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            gids.push_back(xml.attributes().value("gid").toUInt());
        }
        return gids;
    }
    const QString text = xml.readElementText();
    for (const QStringView field : QStringTokenizer(text, u',')) {
        bool valid = false;
        gids.push_back(field.trimmed().toUInt(&valid));
        if (!valid) {
            return fail("", fmt::format("tile {} is {}, not a tile id", gids.size(),
                                        inQuotes(field.trimmed().toString().toStdString())));
        }
    }
    return gids;
}

/// Takes the tiles' names, and passes over their pictures and properties.
void readTmxTileset(QXmlStreamReader& xml, TileGrid& grid) {
    const long long firstGid = xml.attributes().value("firstgid").toInt();
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        if (const QXmlStreamAttributes tile = xml.attributes(); xml.name() == u"tile") {
            grid.names[std::to_string(firstGid + tile.value("id").toInt())] =
                (tile.value("type").toString() + tile.value("class").toString()).toStdString();
        }
    }
}

/// Empty for a member that is absent or of another type.
std::string textAt(const Json& object, const char* key) {
    const Json* value = findJson(object, JsonPath(key));
    return value != nullptr && value->is_string() ? value->get<std::string>() : "";
}

long long wholeAt(const Json& object, const char* key) {
    const Json* value = findJson(object, JsonPath(key));
    return value != nullptr && value->is_number_integer() ? value->get<std::int32_t>() : 0;
}

const Json& listAt(const Json& object, const char* key) {
    static const Json none = Json::array();
    const Json* value = findJson(object, JsonPath(key));
    return value != nullptr && value->is_array() ? *value : none;
}

bool isSetTo(const Json& object, const char* key, const Json& wanted) {
    const Json* value = findJson(object, JsonPath(key));
    return value != nullptr && *value == wanted;
}

Result<Gids> readTmjData(const Json& layer, GridSize size) {
    if (const std::string base64 = textAt(layer, "data"); !base64.empty()) {
        return unpackGids(QByteArray::fromStdString(base64), textAt(layer, "compression"), size);
    }
    Gids gids;
    for (const Json& gid : listAt(layer, "data")) {
        if (!gid.is_number_unsigned()) {
            return fail("", fmt::format("tile {} is {}, not a tile id", gids.size() + 1,
                                        inQuotes(formatJsonLine(gid))));
        }
        gids.push_back(gid.get<std::uint32_t>());
    }
    return gids;
}

Result<void> addTmjLayers(TileGrid& grid, const Json& group) {
    for (const Json& layer : listAt(group, "layers")) {
        if (isSetTo(layer, "visible", false) || isSetTo(layer, "opacity", 0)) {
            continue;
        }
        const auto added = layer.contains("data")
                               ? readTmjData(layer, grid.size).and_then([&](const Gids& gids) {
                                     return addLayer(grid, gids);
                                 })
                               : addTmjLayers(grid, layer);
        if (!added) {
            return failWithin("layer " + inQuotes(textAt(layer, "name")), added.error());
        }
    }
    return {};
}

} // namespace

Result<TileGrid> readTmxGrid(std::string_view text) {
    QXmlStreamReader xml(QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())));
    const auto attribute = [&xml](const char* name) {
        return xml.attributes().value(name).toString().toStdString();
    };
    const auto number = [&xml](const char* name) { return xml.attributes().value(name).toInt(); };
    const auto line = [&xml] { return fmt::format("line {}", xml.lineNumber()); };
    if (!xml.readNextStartElement() || xml.name() != u"map") {
        return fail(line(), "this isn't a Tiled map: it doesn't start with a <map> element");
    }
    if (const auto shape = checkMapShape(attribute("orientation"), number("infinite") != 0, number("width"),
                                         number("height"));
        !shape) {
        return fail(shape.error());
    }
    TileGrid grid{{number("width"), number("height")}};
    // Groups are entered without recursion, since nothing bounds their depth.
    for (int depth = 0; depth >= 0 && !xml.hasError();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"tileset") {
            readTmxTileset(xml, grid);
        } else if (xml.name() == u"properties" && depth == 0) {
            for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                grid.biome = attribute("name") == "biome" ? attribute("value") : grid.biome;
            }
        } else if ((xml.name() == u"layer" || xml.name() == u"group") && attribute("visible") != "0" &&
                   parseNumber(attribute("opacity")) != 0.0) {
            ++depth;
        } else if (xml.name() == u"data") {
            const std::string place = line();
            const auto added =
                readTmxData(xml, grid.size).and_then([&](const Gids& gids) { return addLayer(grid, gids); });
            if (!added && !xml.hasError()) {
                return failWithin("the layer at " + place, added.error());
            }
        } else {
            xml.skipCurrentElement();
        }
    }
    if (xml.hasError()) {
        return fail(line(), "not valid XML: " + xml.errorString().toStdString());
    }
    return withTiles(std::move(grid));
}

Result<TileGrid> readTmjGrid(const Json& json) {
    const long long width = wholeAt(json, "width");
    const long long height = wholeAt(json, "height");
    if (const auto shape =
            checkMapShape(textAt(json, "orientation"), isSetTo(json, "infinite", true), width, height);
        !shape) {
        return fail(shape.error());
    }
    TileGrid grid{{static_cast<int>(width), static_cast<int>(height)}};
    for (const Json& tileset : listAt(json, "tilesets")) {
        for (const Json& tile : listAt(tileset, "tiles")) {
            grid.names[std::to_string(wholeAt(tileset, "firstgid") + wholeAt(tile, "id"))] =
                textAt(tile, "type") + textAt(tile, "class");
        }
    }
    for (const Json& property : listAt(json, "properties")) {
        grid.biome = textAt(property, "name") == "biome" ? textAt(property, "value") : grid.biome;
    }
    return addTmjLayers(grid, json).and_then([&] { return withTiles(std::move(grid)); });
}

} // namespace lw::io
