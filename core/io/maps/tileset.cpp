#include "core/io/maps/tileset.h"

#include "core/base/text.h"
#include "core/io/maps/linked_files.h"
#include "core/io/maps/tiled/tiled_json.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw::io {
namespace {

/// Pixels and counts beyond this make no picture, and would overflow.
constexpr int largestSheet = 1 << 14;

int sheetNumber(const Json& object, const char* key) {
    return std::clamp(loose::whole(object, key), 0, largestSheet);
}

std::shared_ptr<const TileImage> imageIn(const Json& owner, const std::optional<std::string>& folder) {
    const std::string source = loose::text(owner, "image");
    // Tiled 1.11 embeds an image as a data URL.
    const bool isData = source.starts_with("data:");
    const std::string base64 = isData ? source.substr(source.find(',') + 1) : loose::text(owner, "imagedata");
    if (source.empty() && trim(base64).empty()) {
        return nullptr;
    }
    const std::string color = loose::text(owner, "transparentcolor");
    return std::make_shared<const TileImage>(
        TileImage{isData ? "" : pathFrom(folder, source),
                  QByteArray::fromBase64(QByteArray::fromStdString(base64)).toStdString(),
                  Color::parse(color.starts_with('#') ? color : '#' + color)});
}

/// A list in JSON, and a text with commas in XML. A gap is -1.
std::vector<int> numbersIn(const Json& object, const char* key) {
    std::vector<int> numbers;
    const auto add = [&numbers](std::optional<double> number) {
        numbers.push_back(static_cast<int>(std::clamp(number.value_or(-1), -1.0, 254.0)));
    };
    for (const Json& item : loose::list(object, key)) {
        add(item.is_number()   ? std::optional(item.get<double>())
            : item.is_string() ? parseNumber(item.get<std::string>())
                               : std::nullopt);
    }
    if (loose::member(object, key).is_string()) {
        for (const std::string& item : split(loose::text(object, key), ',')) {
            add(parseNumber(trim(item)));
        }
    }
    return numbers;
}

/// Such a list is too long for loose::properties.
std::vector<int> idsInProperty(const Json& tile, const char* name) {
    std::vector<int> ids;
    for (const Json& property : loose::list(tile, "properties")) {
        for (const std::string& id :
             split(loose::text(property, "name") == name ? loose::text(property, "value") : "", ',')) {
            if (const auto number = parseNumber(trim(id))) {
                ids.push_back(static_cast<int>(std::clamp(*number, 0.0, 1e8)));
            }
        }
    }
    return ids;
}

std::vector<std::string> namesIn(const Json& list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const Json& item : list) {
        names.push_back(loose::name(item, "name"));
    }
    return names;
}

std::uint8_t placeIn(const TerrainSet& set, int number) {
    return number > 0 && number <= std::ssize(set.terrains) ? number : 0;
}

/// Before Tiled 1.5, XML had a hexadecimal digit for each place, the last first.
std::vector<int> wangNumbersIn(const Json& tile) {
    const std::string text = loose::text(tile, "wangid");
    if (!text.starts_with("0x")) {
        return numbersIn(tile, "wangid");
    }
    std::vector<int> numbers(TerrainSet::Places().size());
    unsigned digits = QByteArray::fromStdString(text).toUInt(nullptr, 16);
    for (int& number : numbers) {
        number = static_cast<int>(digits % 16);
        digits /= 16;
    }
    return numbers;
}

/// Tiled leaves a new one without a name, and once gave them all the same.
void nameUnnamedTerrains(TerrainSet& set) {
    for (std::size_t index = 0; index < set.terrains.size(); ++index) {
        if (std::string& name = set.terrains[index]; name.empty() || name == "New Terrain") {
            name = (name.empty() ? set.name : name) +
                   (set.terrains.size() == 1 ? "" : ' ' + std::to_string(index + 1));
        }
    }
}

TerrainSet readTerrainSet(const Json& json) {
    TerrainSet set{loose::name(json, "name"), namesIn(loose::list(json, "colors"))};
    // Before Tiled 1.5, edges and corners had a list each.
    std::ranges::copy(namesIn(loose::list(json, "edgecolors")), std::back_inserter(set.terrains));
    const auto edgeTerrains = static_cast<int>(loose::list(json, "edgecolors").size());
    std::ranges::copy(namesIn(loose::list(json, "cornercolors")), std::back_inserter(set.terrains));
    nameUnnamedTerrains(set);
    for (const Json& tile : loose::list(json, "wangtiles")) {
        std::vector<int> numbers = wangNumbersIn(tile);
        for (std::size_t corner = 1; corner < numbers.size(); corner += 2) {
            numbers[corner] += numbers[corner] > 0 ? edgeTerrains : 0;
        }
        if (TerrainSet::Places places{}; numbers.size() == places.size()) {
            std::ranges::transform(numbers, places.begin(),
                                   [&set](int number) { return placeIn(set, number); });
            set.tiles[loose::whole(tile, "tileid")] = places;
        }
    }
    return set;
}

/// Before Tiled 1.5, a tile listed its corners: the upper two, then the lower two, counting from 0.
TerrainSet readOldTerrains(const Json& tileset) {
    TerrainSet set{"Terrains", namesIn(loose::list(tileset, "terrains"))};
    nameUnnamedTerrains(set);
    for (const Json& tile : loose::list(tileset, "tiles")) {
        if (const std::vector<int> corners = numbersIn(tile, "terrain"); corners.size() == 4) {
            const auto at = [&](std::size_t corner) { return placeIn(set, corners[corner] + 1); };
            set.tiles[loose::whole(tile, "id")] = {0, at(1), 0, at(3), 0, at(2), 0, at(0)};
        }
    }
    return set;
}

Result<void> checkProbabilities(const Json& tileset) {
    for (const Json& tile : loose::list(tileset, "tiles")) {
        if (tile.contains("probability") && loose::number(tile, "probability", -1) < 0) {
            return fail("tile " + loose::name(tile, "id"),
                        "its probability must be a number from 0 up, such as 0.5, not " +
                            inQuotes(loose::name(tile, "probability")));
        }
    }
    return {};
}

} // namespace

std::optional<TilePicture> Tileset::pictureOf(int tile) const {
    if (const auto entry = entries.find(tile); entry != entries.end() && entry->second.picture) {
        return entry->second.picture;
    }
    if (!sheet || columns == 0 || tileSize.isEmpty() || tile < 0 || tile / columns > largestSheet) {
        return std::nullopt;
    }
    return TilePicture{sheet, QRect(QPoint(margin + tile % columns * (tileSize.width() + spacing),
                                           margin + tile / columns * (tileSize.height() + spacing)),
                                    tileSize)};
}

std::string Tileset::nameOf(int tile) const {
    const auto entry = entries.find(tile);
    if (entry == entries.end()) {
        return {};
    }
    return entry->second.type.empty() ? loose::valueOf(entry->second.properties, "terrain")
                                      : entry->second.type;
}

std::string Tileset::terrainOf(int tile) const {
    for (const TerrainSet& set : terrainSets) {
        const auto found = set.tiles.find(tile);
        if (found == set.tiles.end()) {
            continue;
        }
        const TerrainSet::Places& places = found->second;
        const std::uint8_t commonest = std::ranges::max(places, {}, [&places](std::uint8_t terrain) {
            return std::pair{terrain == 0 ? 0 : std::ranges::count(places, terrain), terrain};
        });
        if (commonest > 0) {
            return set.terrains[commonest - 1];
        }
    }
    return {};
}

std::string looseWord(const std::string& text) {
    std::string word = lowerAscii(text);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return word;
}

Tileset readTileset(const Json& json, const std::optional<std::string>& folder) {
    Tileset tileset{.name = loose::name(json, "name"),
                    .tileSize = {sheetNumber(json, "tilewidth"), sheetNumber(json, "tileheight")},
                    .sheet = imageIn(json, folder),
                    .columns = sheetNumber(json, "columns"),
                    .margin = sheetNumber(json, "margin"),
                    .spacing = sheetNumber(json, "spacing")};
    const auto offset = [&json](const char* key) {
        return std::clamp(loose::whole(loose::member(json, "tileoffset"), key), -largestSheet, largestSheet);
    };
    const auto allows = [&json](const char* key) {
        return loose::number(loose::member(json, "transformations"), key) != 0;
    };
    tileset.offset = {offset("x"), offset("y")};
    tileset.transformations = {allows("hflip"), allows("vflip"), allows("rotate")};
    tileset.isometric = loose::text(loose::member(json, "grid"), "orientation") == "isometric";
    if (tileset.columns == 0 && !tileset.tileSize.isEmpty()) {
        tileset.columns = std::max(0, sheetNumber(json, "imagewidth") - tileset.margin + tileset.spacing) /
                          (tileset.tileSize.width() + tileset.spacing);
    }
    for (const Json& tile : loose::list(json, "tiles")) {
        Tileset::Entry entry{loose::name(tile, "type") + loose::name(tile, "class"), loose::properties(tile),
                             loose::number(tile, "probability", 1)};
        if (auto image = imageIn(tile, folder)) {
            entry.picture = {std::move(image),
                             QRect(sheetNumber(tile, "x"), sheetNumber(tile, "y"), sheetNumber(tile, "width"),
                                   sheetNumber(tile, "height"))};
        }
        if (const Json& frames = loose::list(tile, "animation"); !frames.empty()) {
            entry.firstFrame = loose::whole(frames.front(), "tileid");
        }
        entry.standsFor = {idsInProperty(tile, gameTilesProperty), idsInProperty(tile, gameBordersProperty)};
        tileset.entries[loose::whole(tile, "id")] = std::move(entry);
    }
    for (const Json& set : loose::list(json, "wangsets")) {
        tileset.terrainSets.push_back(readTerrainSet(set));
    }
    if (!loose::list(json, "terrains").empty()) {
        tileset.terrainSets.push_back(readOldTerrains(json));
    }
    return tileset;
}

Result<void> checkIsTileset(const Json& json) {
    const std::string type = loose::text(json, json.contains(xmlElementKey) ? xmlElementKey : "type");
    if (type != "tileset" && !(type.empty() && json.contains("tilewidth"))) {
        return fail("", type == "map"
                            ? "this is a map; for a tileset within it, use Export Tileset As in Tiled"
                            : "this isn't a Tiled tileset");
    }
    return {};
}

Result<Tileset> loadTileset(const std::string& path) {
    auto tileset = LinkedFiles(".").read(path).and_then([&path](const std::shared_ptr<const Json>& json) {
        return checkIsTileset(*json).and_then([&] { return checkProbabilities(*json); }).map([&] {
            return readTileset(*json, folderOf(path));
        });
    });
    return tileset ? tileset : failWithin(path, tileset.error());
}

} // namespace lw::io
