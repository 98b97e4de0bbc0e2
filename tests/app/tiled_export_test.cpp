#include "app/publish/map_request.h"
#include "app/publish/tiled_export.h"
#include "core/io/maps/map_writer.h"
#include "tests/support/needs.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class TiledExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Three terrains in no symmetric pattern, and a second layer with more classes than a tileset's row
    /// holds.
    static Map smallMap(GridShape shape) {
        Map map{.kind = "test",
                .variant = "b",
                .seed = 18446744073709551615U,
                .size = {7, 5},
                .shape = shape,
                .layers = {{"terrain",
                            {{"sea", "<Sea> & \"Море\"", {0x2040C0}},
                             {"sand", "Sand", {0xE0D080}},
                             {"rock", "Rock", {0x605050}}}},
                           {"feature"}},
                .markers = {{.type = "building",
                             .id = "mill",
                             .tile = {2, 1},
                             .footprint = {3, 2},
                             .label = "<Mill> & 風車"},
                            {.type = "start", .tile = {4, 3}}}};
        for (std::uint32_t i = 0; i < 20; ++i) {
            map.layers[1].classes.push_back({"f" + std::to_string(i), "Feature", {0xA00000 + 0x0A00 * i}});
        }
        forEachTile(map.size, [&](Tile tile) {
            map.layers[0].cells.push_back((tile.x * tile.x + 2 * tile.y + tile.x * tile.y / 2) % 3);
            map.layers[1].cells.push_back(tile.y == 2 ? 3 * tile.x : -1);
        });
        return map;
    }

    QString exported(const Map& map, const QString& name,
                     const app::MapFigureOptions& options = {{app::MapStyle::Flat}, 28}) const {
        const auto format = name.endsWith("tmx") ? io::TiledFormat::Tmx : io::TiledFormat::Tmj;
        const QString path = folder_.filePath(name);
        return tiledFiles(app::MapPainter(map), options, {}, format, path)
                       .and_then([](const app::TiledExport& tiled) { return io::writeFiles(tiled.files); })
                   ? path
                   : QString();
    }

    void runTiled(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setEnvironment({"QT_QPA_PLATFORM=offscreen", "HOME=" + folder_.path(), "LC_ALL=C.UTF-8"});
        process.start(program, arguments);
        process.waitForFinished();
    }

    /// Tiled exits with 0 even for a broken map, so only pixels tell.
    QImage rasterised(const QString& path, const QStringList& options = {"--hide-layer", "Buildings"}) const {
        const QString picture = folder_.filePath("raster.png");
        QFile::remove(picture);
        runTiled("tmxrasterizer", options + QStringList{"--no-smoothing", path, picture});
        return QImage(picture).convertToFormat(QImage::Format_ARGB32);
    }

    /// For tiles 28 pixels wide; a hex is then 32 high.
    static QPoint centreOf(const Map& map, Tile tile) {
        if (map.shape == GridShape::Square) {
            return {28 * tile.x + 14, 28 * tile.y + 14};
        }
        const bool shifted = tile.y % 2 == (map.shape == GridShape::HexOddRows ? 1 : 0);
        return {28 * tile.x + (shifted ? 28 : 14), 24 * tile.y + 16};
    }

    static QRgb colorAt(const Map& map, std::size_t layer, Tile tile) {
        return 0xFF000000U |
               map.layers[layer].classes[map.layers[layer].cells[map.size.indexOf(tile)]].color.rgb;
    }

private slots:
    void tiledDrawsEveryTileInItsPlace_data() {
        QTest::addColumn<int>("shape");
        QTest::addColumn<QString>("file");
        for (const int shape : {0, 1, 2}) {
            for (const char* file : {"a&b: м.tmx", "m.tmj"}) {
                QTest::addRow("%d %s", shape, file) << shape << file;
            }
        }
    }

    void tiledDrawsEveryTileInItsPlace() {
        LW_NEEDS(Tiled);
        QFETCH(int, shape);
        QFETCH(QString, file);
        const Map map = smallMap(static_cast<GridShape>(shape));
        const QString path = exported(map, file);
        const QImage image = rasterised(path);
        QCOMPARE(image.size(), map.shape == GridShape::Square ? QSize(196, 140) : QSize(210, 128));
        forEachTile(map.size, [&](Tile tile) {
            for (const QPoint step :
                 {QPoint(), QPoint(-13, -6), QPoint(12, 6), QPoint(0, -13), QPoint(0, 13)}) {
                QCOMPARE(image.pixel(centreOf(map, tile) + step), colorAt(map, 0, tile));
            }
        });
        for (int y = 8; y < 120; ++y) {
            for (int x = 14; x < 196; ++x) {
                QCOMPARE(qAlpha(image.pixel(x, y)), 255);
            }
        }
        const QImage features = rasterised(path, {"--ignore-visibility", "--show-layer", "feature"});
        for (int x = 0; x < map.size.width; ++x) {
            QCOMPARE(features.pixel(centreOf(map, {x, 2})), colorAt(map, 1, {x, 2}));
            QCOMPARE(qAlpha(features.pixel(centreOf(map, {x, 1}))), 0);
        }
    }

    void aFlatVillageIsTheSameInTiledAsInItsPicture() {
        LW_NEEDS(Tiled);
        const app::MapRequest request{
            .kind = "village", .variant = "fenland", .options = {{app::MapStyle::Flat}, 5}};
        const app::RequestedMaps maps = requestedMaps(Project::defaults(), request).value();
        const app::MapPainter& painter = maps.scene.panels.front().map;
        const QImage expected =
            figureImage(mapPicture(maps, request.options, {}))->convertToFormat(QImage::Format_ARGB32);
        QCOMPARE(rasterised(exported(painter.map(), "v.tmx", request.options)), expected);
        QCOMPARE(rasterised(exported(painter.map(), "v.tmj", request.options)), expected);
    }

    void tiledReadsObjectsNamesAndTheSeed() {
        LW_NEEDS(Tiled);
        for (const char* file : {"o.tmx", "o.tmj"}) {
            const QString copy = folder_.filePath(QString(file) + ".json");
            runTiled("tiled",
                     {"--export-map", "json", exported(smallMap(GridShape::HexOddRows), file), copy});
            Json read = Json::parse(contentsOf(copy).toStdString());
            const auto property = [](const Json& owner, const char* name) {
                const Json& all = owner["properties"];
                const auto found =
                    std::ranges::find_if(all, [name](const Json& item) { return item["name"] == name; });
                return found != all.end() ? (*found)["value"] : Json();
            };
            QVERIFY(property(read, "seed") == "18446744073709551615" && property(read, "biome") == "b");
            QVERIFY(property(read["tilesets"][0]["tiles"][0], "name") == "<Sea> & \"Море\"");
            Json start = read["layers"][2]["objects"][0];
            QVERIFY(start["type"] == "start" && start["x"] == 4 * 28 + 14 && start["y"] == 3 * 24);
            Json mill = read["layers"][3]["objects"][0];
            QVERIFY(mill["name"] == "<Mill> & 風車" && mill["width"] == 84 && property(mill, "id") == "mill");
        }
    }

    void aHexWorldHasItsGroundPeaksAndRivers() {
        LW_NEEDS(Tiled);
        const Map map = projectWith({"hex.generator.size=duel"})
                            .kind("hex")
                            .value()
                            ->generator(0)
                            ->generate(3, StageIndex::Last);
        const app::TileGeometry geometry(map.shape, 28);
        QVERIFY(!map.rivers.empty());
        for (const char* file : {"world.tmx", "world.tmj"}) {
            const QString path = exported(map, file);
            const QImage ground = rasterised(path, {"--show-layer", "terrain"});
            const QImage rivers = rasterised(path, {"--show-layer", "rivers"});
            const QImage heights = rasterised(path, {"--show-layer", "elevation"});
            QVERIFY(rasterised(path, {}) != ground);
            forEachTile(map.size, [&](Tile tile) {
                QCOMPARE(ground.pixel(centreOf(map, tile)), colorAt(map, 0, tile));
                QCOMPARE(qAlpha(heights.pixel(centreOf(map, tile))) > 0,
                         map.layers[1].cells[map.size.indexOf(tile)] > 0);
                for (const HexSide side : {HexSide::East, HexSide::SouthEast, HexSide::SouthWest}) {
                    const bool flows = std::ranges::any_of(map.rivers, [&](const RiverEdge& river) {
                        return river.tile == tile && river.side == side;
                    });
                    const QLineF inwards(geometry.edgeOf(tile, static_cast<int>(side)).center(),
                                         centreOf(map, tile));
                    QCOMPARE(qAlpha(rivers.pixel(inwards.pointAt(0.07).toPoint())) > 0, flows);
                }
            });
        }
    }

    void jsonTellsHexesAndEmptyTiles() {
        const auto kind = Project::defaults().kinds().front();
        Json json = Json::parse(io::mapAsJson(smallMap(GridShape::HexEvenRows), *kind,
                                              std::vector<double>(kind->metrics().size())));
        QVERIFY(json["grid"] == "hex" && json["shifted_rows"] == "even");
        QVERIFY(json["layers"]["feature"][0][0].is_null() && json["layers"]["feature"][2][1] == "f3");
    }
};

LW_TEST(TiledExportTest)

} // namespace lw::test

#include "tiled_export_test.moc"
