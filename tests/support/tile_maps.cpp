#include "tests/support/tile_maps.h"

#include "core/io/maps/map_writer.h"
#include "core/io/maps/tiled/tiled_json.h"
#include "core/io/maps/tiled/tiled_world.h"
#include "core/io/maps/tiled_writer.h"
#include "core/io/maps/village_file.h"
#include "core/project/layouts.h"
#include "tests/support/projects.h"

#include <nlohmann/json.hpp>

namespace lw::test {

QString shoreTileset() {
    return R"(<tileset name="Shore" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="shore.png" trans="ff00ff" width="30" height="20"/>
 <tile id="0" probability="0.5"/>
 <wangsets><wangset name="Beach" type="corner" tile="-1">
  <wangcolor name="Sand" color="#ff0000" tile="-1" probability="1"/>
  <wangcolor name="Sea" color="#00ff00" tile="-1" probability="1"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
  <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
  <wangtile tileid="2" wangid="0,1,0,2,0,2,0,2"/>
  <wangtile tileid="3" wangid="0,1,0,1,0,2,0,2"/>
 </wangset></wangsets>
</tileset>)";
}

QString shoreMap(int firstGid, const QString& tileset) {
    const QString row =
        QString("%2,%3,%4,%1,%1,%1,").arg(firstGid).arg(firstGid + 1).arg(firstGid + 2).arg(firstGid + 3);
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="6" height="4" tilewidth="8" tileheight="8" infinite="0">
 <tileset firstgid="%1" %2</tileset>
 <layer id="1" name="Ground" width="6" height="4"><data encoding="csv">%3</data></layer>
 <group id="2" name="Details">
  <layer id="3" name="Litter" width="6" height="4"><data encoding="csv">%4%5</data></layer>
 </group>
</map>)")
        .arg(QString::number(firstGid), tileset, row.repeated(4).chopped(1), QString::number(firstGid + 4),
             QString(",0").repeated(23));
}

QString ldtkProject() {
    const QString level = R"({"identifier": "%1", "layerInstances": [
 {"__identifier": "Things", "__type": "Entities", "entityInstances": [
  {"__identifier": "Hall", "__pivot": [0.5, 1], "px": [24, 32], "width": 32, "height": 32}]},
 {"__identifier": "Ground", "__type": "IntGrid", "__cWid": 5, "__cHei": 4, "__gridSize": 8, "layerDefUid": 3,
  "visible": true, "intGridCsv": [%2]},
 {"__identifier": "Art", "__type": "Tiles", "__cWid": 3, "__cHei": 2, "__gridSize": 16, "__tilesetDefUid": 9,
  "visible": true, "gridTiles": [{"px": [16, 0], "t": 4}, {"px": [0, 16], "t": 0}]}]})";
    return QString(R"({"jsonVersion": "1.5.3", "defs": {
 "layers": [{"uid": 3, "intGridValues": [{"value": 1, "identifier": "grass", "color": "#00ff00"},
                                         {"value": 2, "identifier": "lava", "color": "#ff0000"}]}],
 "tilesets": [{"uid": 9, "identifier": "Sheet", "relPath": "a.png", "__cWid": 3, "tileGridSize": 16,
               "enumTags": [{"enumValueId": "Water", "tileIds": [4]}]}]},
 "levels": [%1, %2]})")
        .arg(level.arg("First", "1,1,1,1,2, 1,1,1,1,1, 1,0,1,1,1, 1,1,1,1,1"),
             level.arg("Second", QString("2,").repeated(19) + '1'));
}

Result<void> readVillageFile(std::string_view bytes) {
    return io::readTileGrid(bytes).map([](const io::TileGrid& grid) {
        const Project& project = Project::defaults();
        std::vector<io::TileMeaning> meanings = io::tileMeanings(grid, defaultTerrains());
        describe(problemsOf(io::terrainOf(grid, meanings, defaultTerrains())));
        io::assignMeanings(meanings, {"*=water"}, defaultTerrains()).value();
        io::editsToRemember(project, meanings);
        for (const village::PlacedBuilding& placed : io::buildingsIn(grid, project.village()).placed) {
            if (!grid.size.contains(placed.corner)) {
                qFatal("A building is off the map.");
            }
        }
    });
}

Result<void> readTiledWorldFile(std::string_view bytes) {
    return Project::defaults().kind(io::kindOfTiledMap(bytes)).and_then([bytes](const auto& kind) {
        return io::readTiledWorld(*kind, {"a.tmx", std::string(bytes)}, std::nullopt)
            .map([](const MapFile& /*file*/) {});
    });
}

Result<void> readTilesetFile(std::string_view bytes) {
    return io::parseTiledText(bytes).and_then([](const Json& json) {
        return io::checkIsTileset(json).map([&json] {
            const io::Tileset tileset = io::readTileset(json, std::nullopt);
            for (const int tile : {0, 1, 3, 1000, 0x0FFFFFFF}) {
                tileset.pictureOf(tile);
                tileset.nameOf(tile);
                tileset.terrainOf(tile);
            }
        });
    });
}

std::vector<std::string> villageFiles() {
    const Project project = projectWith({"village.generator.size=32"});
    const Map map = layoutMap(project, newLayout(project, "Fen", 5, 1));
    const MapKind& kind = *project.kinds().front();
    const io::TilesetLayout layout(map, 16);
    return {io::mapAsCsv(map), io::mapAsJson(map, kind, kind.measure(map)),
            io::mapForTiled(map, layout, "tiles.png", {}, io::TiledFormat::Tmx),
            io::mapForTiled(map, layout, "tiles.png", {}, io::TiledFormat::Tmj)};
}

std::vector<std::string> tiledMapFiles() {
    return {
        shoreMap(7, shoreTileset().mid(9).chopped(10)).toStdString(),
        R"({"infinite": true, "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "name": "t"}], "layers": [
 {"name": "a", "encoding": "base64", "compression": "zstd",
  "chunks": [{"x": -4, "y": 4, "width": 4, "height": 4, "data": "KLUv/QRYrQAAQAEAAAACAQIBBQAgCcgHMgOZGHFEJxoTGQ=="}]},
 {"name": "Buildings", "offsetx": 8, "objects": [{"name": "Hall", "gid": 1, "x": -32, "y": 64, "width": 32, "height": 32, "rotation": 90}]}]})"};
}

std::vector<std::string> tiledWorldFiles() {
    const Map classic = projectWith({"classic.generator.width=32", "classic.generator.height=20"})
                            .kind("classic")
                            .value()
                            ->generator(0)
                            ->generate(1, StageIndex::Last);
    return {
        io::mapForTiled(classic, io::TilesetLayout(classic, 16), "tiles.png", {}, io::TiledFormat::Tmj),
        R"(<map orientation="hexagonal" staggerindex="even" width="4" height="4" tilewidth="14" tileheight="16">
 <properties><property name="kind" value="hex"/><property name="wraps" value="true"/></properties>
 <tileset firstgid="1"><tile id="0" type="grass"/><tile id="1" type="coast"/><tile id="2" type="iron"/><tile id="3" type="river_e_nw"/></tileset>
 <layer name="terrain"><data encoding="csv">2,2,2,2,2,1,1,2,2,1,1,2,2,2,2,2</data></layer>
 <layer name="resource"><data encoding="csv">0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0</data></layer>
 <layer name="rivers"><data encoding="csv">0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0</data></layer>
 <objectgroup><object type="start" x="35" y="20"/>
  <object type="quantity" x="21" y="20"><properties><property name="id" value="iron"/><property name="amount" value="5"/></properties></object>
 </objectgroup>
</map>)"};
}

std::vector<std::string> tilesetFiles() {
    return {
        shoreTileset().toStdString(),
        R"({"type": "tileset", "name": "Old", "tilewidth": 8, "tileheight": 8, "terrains": [{"name": "Mud"}, {"name": "Ice"}],
 "tiles": [{"id": 1, "terrain": [1, 1, -1, 0], "image": "data:image/png;base64,AAAA", "type": "rock"}]})"};
}

std::vector<std::string> ldtkFiles() {
    return {ldtkProject().toStdString()};
}

} // namespace lw::test
