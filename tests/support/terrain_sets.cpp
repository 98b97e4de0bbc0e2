#include "tests/support/terrain_sets.h"

#include "core/io/maps/tiled/tiled_json.h"
#include "core/io/maps/tiled_writer.h"
#include "tests/support/projects.h"
#include "tests/support/tile_maps.h"

#include <QStringList>
#include <nlohmann/json.hpp>

namespace lw::test {
namespace {

SetTiles tilesAtEveryOtherPlace(std::size_t first) {
    SetTiles tiles;
    for (unsigned id = 0; id < 16; ++id) {
        for (std::size_t bit = 0; bit < 4; ++bit) {
            tiles[static_cast<int>(id)][first + 2 * bit] = 1 + (id >> bit & 1U);
        }
    }
    return tiles;
}

} // namespace

SetTiles cornerTiles() {
    return tilesAtEveryOtherPlace(1);
}

SetTiles edgeTiles() {
    return tilesAtEveryOtherPlace(0);
}

SetTiles blobTiles() {
    SetTiles tiles;
    for (unsigned id = 0; id < 256; ++id) {
        io::TerrainSet::Places places{};
        for (std::size_t place = 0; place < places.size(); ++place) {
            places[place] = 1 + (id >> place & 1U);
        }
        if (std::ranges::all_of(std::array{1, 3, 5, 7}, [&places](int corner) {
                return places[corner] <= std::min(places[corner - 1], places[(corner + 1) % 8]);
            })) {
            tiles[static_cast<int>(id)] = places;
        }
    }
    return tiles;
}

QString tilesetOf(const SetTiles& tiles, const QString& attributes, const QString& elements) {
    QString rows;
    for (const auto& [id, places] : tiles) {
        QStringList numbers;
        for (const int place : places) {
            numbers += QString::number(place);
        }
        rows += QString("<wangtile tileid=\"%1\" wangid=\"%2\"/>\n").arg(id).arg(numbers.join(','));
    }
    return QString(R"(<tileset name="Land" tilewidth="%1" tileheight="%1" columns="%2" %3>
<image source="land.png" trans="ff00ff"/>%4
<wangsets><wangset name="Shore" tile="-1">
<wangcolor name="Grass" color="#00ff00" tile="-1"/><wangcolor name="Water" color="#0000ff" tile="-1"/>
%5</wangset></wangsets></tileset>
)")
        .arg(setTileSide)
        .arg(setColumns)
        .arg(attributes, elements, rows);
}

Result<void> layTilesetFile(std::string_view bytes) {
    static const Map map = villageMap(projectWith({"village.generator.size=32"}), "fenland", 1);
    return io::parseTiledText(bytes).and_then([](const Json& json) {
        const io::Tileset tileset = io::readTileset(json, std::nullopt);
        std::map<int, io::Cover> covers;
        for (int id = 0; id < 256; ++id) {
            covers[id] = id % 3 == 1 ? io::Cover::Part : io::Cover::Whole;
        }
        const io::TileChoices choices{.tiles = {{"terrain", {{"iron", 4}, {"stone", "Shore/Rock"}}}}};
        const io::TilePalette palette(tileset, covers, choices);
        const io::TiledArt art{"land.tsx", 256, io::layTiles(map, palette, choices, {}, "grass"), &palette};
        if (!readVillageFile(io::mapForTiled(map, io::TilesetLayout(map, 16), "tiles.png", {},
                                             io::TiledFormat::Tmj, 1, art))) {
            qFatal("An export can't be opened again.");
        }
        return io::checkIsTileset(json);
    });
}

std::vector<std::string> terrainSetFiles() {
    return {tilesetOf(cornerTiles(), {}, R"(<transformations hflip="1" rotate="1"/>)").toStdString(),
            tilesetOf(edgeTiles(), {}, R"(<tile id="16" type="trees" probability="0.5"/>)").toStdString(),
            tilesetOf(blobTiles()).toStdString()};
}

} // namespace lw::test
