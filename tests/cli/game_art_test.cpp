#include "core/io/files/files.h"
#include "core/project/layouts.h"
#include "tests/cli/program.h"
#include "tests/support/needs.h"
#include "tests/support/painted_tileset.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class GameArtTest : public QObject {
    Q_OBJECT

    /// The project is in its folder "game".
    std::optional<QTemporaryDir> folder_;

    QString pathOf(const QString& name) const { return folder_->filePath(name); }

    Finished run(const QString& words) const {
        return runCli((words + " --project game/p.json").split(' '), folder_->path());
    }

    void putProject(const QString& art) const {
        const Project blank = projectWith({"village.generator.size=32", "classic.generator.width=32",
                                           "classic.generator.height=20", "hex.generator.size=duel",
                                           "game_art=" + art.toStdString()});
        village::Layout layout = newLayout(blank, "Ford", 1, 7);
        layout.buildings.resize(1);
        QVERIFY(
            io::saveProject(pathOf("game/p.json"), blank.with(layoutEdits(blank.village(), layout)).value()));
    }

    void useTileset(const QString& tileset, const QString& sprites = "sprites") const {
        putProject(QString(R"({"village": {"tileset": "%1", "sprites": "%2",
                    "tiles": {"terrain": {"meadow": "Grass", "stone": "", "iron": "", "pitch": ""}}},
                "classic": {"tileset": "%1", "tiles": {"terrain": {"ocean": "Water", "grassland": "Grass", "forest": "Trees"}}},
                "hex": {"tileset": "%1", "tiles": {"terrain": {"ocean": 15, "coast": 15, "grass": 0}}}})")
                       .arg(tileset, sprites));
    }

    QImage pictureIn(const QString& name) const {
        return QImage(pathOf(name)).convertToFormat(QImage::Format_RGB32);
    }

    QImage drawn(const QString& map) const {
        QFile::remove(pathOf("drawn.png"));
        run("map " + map + " --tile-size 12 -o drawn.png");
        return pictureIn("drawn.png");
    }

    void runTiled(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(folder_->path());
        process.setEnvironment({"QT_QPA_PLATFORM=offscreen", "HOME=" + folder_->path(), "LC_ALL=C.UTF-8"});
        process.start(program, arguments);
        process.waitForFinished();
    }

    QImage rasterised(const QString& map) const {
        QFile::remove(pathOf("raster.png"));
        runTiled("tmxrasterizer", {"--no-smoothing", map, "raster.png"});
        return pictureIn("raster.png");
    }

    static std::ptrdiff_t pixelsOf(const QImage& image, QRgb color) {
        const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(first, first + image.sizeInBytes() / 4, color);
    }

    /// The tiles of "land.tsx" in a file each, with a tree of twice their height.
    void putCollection() const {
        const QImage sheet = paintedSheet(cornerTiles());
        QString tiles = R"(<tile id="300"><image source="sprites/tree_01.png"/></tile>)";
        for (int id = 0; id < 16; ++id) {
            sheet.copy(id * setTileSide, 0, setTileSide, setTileSide)
                .save(pathOf(QString("game/%1.png").arg(id)));
            tiles += QString(R"(<tile id="%1"><image source="%1.png"/></tile>)").arg(id);
        }
        QImage tree = plainPicture({setTileSide, 2 * setTileSide}, 0);
        forEachTile(GridSize{4, 20},
                    [&tree](Tile pixel) { tree.setPixel(4 + pixel.x, pixel.y, paintedTree); });
        tree.save(pathOf("game/sprites/tree_01.png"));
        putFile(pathOf("game/land.tsx"), tilesetOf(cornerTiles())
                                             .replace(R"(columns="16")", R"(columns="0")")
                                             .replace(R"(<image source="land.png" trans="ff00ff"/>)", tiles)
                                             .toUtf8());
    }

    /// One tile of each shape, which may be turned.
    void putTurningSet() const {
        SetTiles tiles = cornerTiles();
        std::erase_if(tiles, [](const auto& tile) { return !QList{0, 1, 3, 5, 7, 15}.contains(tile.first); });
        putPaintedArt(pathOf("game"), tiles, R"(<transformations hflip="1" vflip="1" rotate="1"/>)");
    }

private slots:
    void init() {
        folder_.emplace();
        putPaintedArt(pathOf("game"));
        useTileset("land.tsx");
    }

    void tiledShowsWhatThePictureShows_data() {
        QTest::addColumn<QString>("set");
        QTest::addColumn<QString>("file");
        for (const char* set : {"corner", "edge", "blob", "turning", "collection", "json"}) {
            for (const char* file : {"a.tmx", "game/a.tmj"}) {
                QTest::addRow("%s %s", set, file) << set << file;
            }
        }
    }

    void tiledShowsWhatThePictureShows() {
        LW_NEEDS(Tiled);
        QFETCH(QString, set);
        QFETCH(QString, file);
        putPaintedArt(pathOf("game"), set == "edge"   ? edgeTiles()
                                      : set == "blob" ? blobTiles()
                                                      : cornerTiles());
        if (set == "turning") {
            putTurningSet();
        } else if (set == "collection") {
            putCollection();
        } else if (set == "json") {
            runTiled("tiled", {"--export-tileset", "json", "game/land.tsx", "game/land.tsj"});
            useTileset("land.tsj");
        }
        const Finished exported = run("map village --layout layout_1 -o " + file);
        QCOMPARE(exported.errors, "");
        const QImage picture = drawn("village --layout layout_1");
        QCOMPARE(picture.size(), QSize(384, 384));
        QVERIFY(pixelsOf(picture, paintedWater) > 0 && pixelsOf(picture, paintedTree) > 0);
        QCOMPARE(pixelsOf(picture, paintedHall), 48 * 60);
        QCOMPARE(pixelsOf(picture, 0xFFFF00FF), 0);
        // Tiled makes room above the map for tall tiles.
        const QImage raster = rasterised(file);
        QCOMPARE(raster.copy(0, raster.height() - 384, 384, 384), picture);
    }

    void turnedTilesGiveThePictureOfTheWholeSet() {
        const QImage whole = drawn("village --biome fenland");
        putTurningSet();
        QVERIFY(pixelsOf(whole, paintedWater) > 0);
        QCOMPARE(drawn("village --biome fenland"), whole);
    }

    void anExportOpensAsTheSameMap_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("file");
        QTest::newRow("village") << "village --layout layout_1"
                                 << "a.tmx";
        QTest::newRow("village in JSON") << "village --layout layout_1"
                                         << "a.tmj";
        QTest::newRow("classic") << "classic"
                                 << "a.tmx";
        QTest::newRow("hex") << "hex"
                             << "a.tmj";
    }

    void anExportOpensAsTheSameMap() {
        LW_NEEDS(Tiled);
        QFETCH(QString, map);
        QFETCH(QString, file);
        const auto layersOf = [this](const QString& source) {
            const Json json = run("map " + source + " --format json").json();
            Json kept{json.at("layers").at("terrain"), json["layers"].value("resource", Json())};
            for (const Json& marker : json["markers"]) {
                if (marker["type"] == "building") {
                    kept.push_back(marker);
                }
            }
            return kept.dump();
        };
        QCOMPARE(run("map " + map + " -o " + file).status, 0);
        QVERIFY(pixelsOf(rasterised(file), paintedWater) > 0);
        runTiled("tiled", {"--export-map", "tmx", file, "b.tmx"});
        for (const QString& opened : {file, QString("b.tmx")}) {
            QCOMPARE(layersOf(map.section(' ', 0, 0) + " --from " + opened), layersOf(map));
        }
    }

    void anExportUsesTheTilesetsIdsAndKeepsWhatIsPaintedInThem() {
        run("map village --layout layout_1 -o a.tmj");
        Json tiled = Json::parse(contentsOf(pathOf("a.tmj")).toStdString());
        QCOMPARE(tiled["tilesets"][0].dump(), R"({"firstgid":1,"source":"game/land.tsx"})");
        Json expected = run("map village --layout layout_1 --format json").json()["layers"]["terrain"];
        QVERIFY(expected[13][13] == "grass");
        const auto terrain = std::ranges::find(tiled["layers"], Json("Terrain"),
                                               [](const Json& layer) { return layer["name"]; });
        QVERIFY((*terrain)["data"][13 * 32 + 13] == 1);
        (*terrain)["data"][13 * 32 + 13] = 16;
        expected[13][13] = "water";
        putFile(pathOf("a.tmj"), QByteArray::fromStdString(tiled.dump()));
        QVERIFY(run("map village --from a.tmj --format json").json()["layers"]["terrain"] == expected);
    }

    void artThatCantBeUsedGivesWayWithANotice_data() {
        QTest::addColumn<QString>("tileset");
        QTest::addColumn<QString>("image");
        QTest::addColumn<QString>("notice");
        const QString outside = "it is outside the project's folder";
        const QString link = "it is a link that leads out of the project's folder";
        QTest::newRow("parent") << "../game2/land.tsx"
                                << "" << outside;
        QTest::newRow("parent by a detour") << "sprites/../../game2/land.tsx"
                                            << "" << outside;
        QTest::newRow("backslashes") << R"(..\\game2\\land.tsx)"
                                     << "" << outside;
        QTest::newRow("absolute") << "@game2/land.tsx"
                                  << "" << outside;
        QTest::newRow("linked file") << "link.tsx"
                                     << "" << link;
        QTest::newRow("linked folder") << "linked/land.tsx"
                                       << "" << link;
        QTest::newRow("image in the parent") << "land.tsx"
                                             << "../game2/land.png" << outside;
        QTest::newRow("absolute image") << "land.tsx"
                                        << "@game2/land.png" << outside;
        QTest::newRow("linked image") << "land.tsx"
                                      << "linked/land.png" << link;
        QTest::newRow("missing") << "gone.tsx"
                                 << ""
                                 << "The tileset gone.tsx can't be used: there is no such file";
        QTest::newRow("missing image") << "land.tsx"
                                       << "gone.png"
                                       << "The picture gone.png can't be used: there is no such file";
        QTest::newRow("cut image") << "land.tsx"
                                   << "cut.png"
                                   << "damaged or cut short";
        QTest::newRow("no image") << "land.tsx"
                                  << "p.json"
                                  << "it isn't a PNG";
        QTest::newRow("wide image") << "land.tsx"
                                    << "wide.png"
                                    << "the limit is 8192x8192";
        QTest::newRow("cut tileset") << "cut.tsx"
                                     << ""
                                     << "line 2";
        QTest::newRow("probability") << "comma.tsx"
                                     << ""
                                     << "such as 0.5, not \"0,5\"";
        QTest::newRow("a map") << "map.tmx"
                               << ""
                               << "Export Tileset As";
    }

    void artThatCantBeUsedGivesWayWithANotice() {
        QFETCH(QString, tileset);
        QFETCH(QString, image);
        QFETCH(QString, notice);
        putPaintedArt(pathOf("game2"));
        QFile::link(pathOf("game2/land.tsx"), pathOf("game/link.tsx"));
        QFile::link(pathOf("game2"), pathOf("game/linked"));
        const QByteArray text = contentsOf(pathOf("game/land.tsx"));
        putFile(pathOf("game/cut.tsx"), text.left(text.indexOf("trans=")));
        putFile(pathOf("game/comma.tsx"),
                QByteArray(text).replace("</tileset>", R"(<tile id="90" probability="0,5"/></tileset>)"));
        putFile(pathOf("game/cut.png"), contentsOf(pathOf("game/land.png")).left(200));
        putFile(pathOf("game/map.tmx"), "<map>" + text + "</map>");
        plainPicture({8193, 1}, paintedGrass).save(pathOf("game/wide.png"));
        putFile(pathOf("game/land.tsx"),
                QString(text).replace("land.png", image.replace('@', folder_->path() + '/')).toUtf8());
        useTileset(tileset.replace('@', folder_->path() + '/'));
        const Finished finished = run("map village --tile-size 4 -o a.png");
        QCOMPARE(finished.status, 0);
        LW_VERIFY_CONTAINS(finished.errors, notice);
        QVERIFY(!run("map village --tile-size 4 --style illustrated -o b.png").errors.contains(notice));
        QCOMPARE(pictureIn("a.png"), pictureIn("b.png"));
    }

    void spritesOutsideTheFolderAreNotRead() {
        putPaintedArt(pathOf("game2"));
        QFile::remove(pathOf("game/sprites/Hall.png"));
        QFile::link(pathOf("game2/sprites/Hall.png"), pathOf("game/sprites/Hall.png"));
        for (const char* sprites : {"sprites", "../game2/sprites"}) {
            useTileset("land.tsx", sprites);
            LW_VERIFY_CONTAINS(run("map village --layout layout_1 -o a.png").errors, "the project's folder");
            QCOMPARE(pixelsOf(pictureIn("a.png"), paintedHall), 0);
            QVERIFY(pixelsOf(pictureIn("a.png"), paintedWater) > 0);
        }
    }

    void linksWithinTheFolderAreFollowed() {
        QFile::link(pathOf("game/land.tsx"), pathOf("game/link.tsx"));
        QFile::link(pathOf("game"), pathOf("door"));
        useTileset("sprites/../link.tsx");
        QCOMPARE(
            runCli({"map", "village", "--project", "door/p.json", "-o", "a.png"}, folder_->path()).errors,
            "");
        QVERIFY(pixelsOf(pictureIn("a.png"), paintedGrass) > 0);
    }

    void whatHasNoArtIsNamed() {
        putProject(R"({"village": {"tileset": "land.tsx", "tiles": {"terrain": {"meadow": 9000}}}})");
        for (const char* command :
             {"map village -o a.png", "map village -o a.tmx", "pack -o pack --format png"}) {
            const Finished finished = run(command);
            LW_VERIFY_CONTAINS(finished.errors,
                               "The tileset doesn't have tile 9000, which was chosen for Meadow.");
            LW_VERIFY_CONTAINS(finished.errors, "No tile is matched to Meadow, Stone, Iron and Pitch");
        }
        QCOMPARE(run("map village --format json").errors, "");
    }

    void aPagesPictureGoesStaleWhenATileIsRepainted() {
        putFile(pathOf("p.md"),
                "<!-- landwright: map village --tile-size 4 -o a.png -->\n<!-- /landwright -->\n");
        QCOMPARE(run("docs p.md").status, 0);
        QCOMPARE(run("docs p.md --check").status, 0);
        QImage sheet(pathOf("game/land.png"));
        sheet.setPixel(5, 5, paintedHall);
        sheet.save(pathOf("game/land.png"));
        QCOMPARE(run("docs p.md --check").status, 1);
    }
};

LW_TEST(GameArtTest)

} // namespace lw::test

#include "game_art_test.moc"
