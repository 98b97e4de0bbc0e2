#include "core/base/text.h"
#include "core/io/maps/map_writer.h"
#include "core/io/maps/village_import.h"
#include "core/project/layouts.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <QtEndian>

namespace lw::test {

class VillageImportTest : public QObject {
    Q_OBJECT

    /// Five wide and four high, so that a transposed reading shows.
    const QString rows_ = "1,1,2,3,1\n1,2,2,1,1\n3,3,1,1,2\n1,1,1,2,3\n";
    const QString flat_ = QString(rows_).trimmed().replace('\n', ',');

    static QString tmx(const QString& layers,
                       const QString& attributes = R"(orientation="orthogonal" width="5" height="4")") {
        return R"(<?xml version="1.0"?><map )" + attributes +
               R"( tilewidth="8" tileheight="8"><tileset firstgid="1" name="t" tilewidth="8" tileheight="8">)"
               R"(<tile id="0" type="Grass"/><tile id="1" type="forest"/><tile id="2" type="lava"/></tileset>)" +
               layers + "</map>";
    }

    static QString layer(const QString& encoding, const QString& data, const QString& attributes = {}) {
        return QString(R"(<layer name="l" width="5" height="4" %1><data %2>%3</data></layer>)")
            .arg(attributes, encoding, data);
    }

    QByteArray binary() const {
        QByteArray bytes;
        for (const QString& gid : flat_.split(',')) {
            // Flipped, which makes no other terrain.
            const std::uint32_t word = qToLittleEndian(gid.toUInt() | 0x80000000U);
            bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
        }
        return bytes;
    }

    static QString readAsText(const QByteArray& bytes) {
        const auto grid = io::readTileGrid(bytes.toStdString());
        return QString::fromStdString(grid ? std::to_string(grid->size.width) +
                                                 " wide: " + join(grid->tiles, ",")
                                           : describe(grid.error()));
    }

private slots:
    void everyFormGivesTheSameTiles_data() {
        QTest::addColumn<QString>("text");
        const QString nested = "[[" + QString(rows_).trimmed().replace("\n", "],[") + "]]";
        const QString zlib = qCompress(binary()).mid(4).toBase64();
        QTest::newRow("csv") << rows_;
        QTest::newRow("semicolons, BOM, CRLF")
            << u'\uFEFF' + QString(rows_).replace(',', "; ").replace("\n", "\r\n");
        QTest::newRow("tabs") << QString(rows_).replace(',', '\t');
        QTest::newRow("spaces") << QString(rows_).replace(',', ' ');
        QTest::newRow("characters") << QString(rows_).remove(',');
        QTest::newRow("trailing commas") << QString(rows_).replace("\n", ",\n");
        QTest::newRow("title, margin and note")
            << "My village,,\n\n," + QString(rows_).replace("\n", "\n,") + "\nexported today\n";
        QTest::newRow("numbered columns") << "0,1,2,3,4\n" + rows_;
        QTest::newRow("numbered both") << ",0,1,2,3,4\n0,1,1,2,3,1\n1,1,2,2,1,1\n2,3,3,1,1,2\n3,1,1,1,2,3\n";
        QTest::newRow("json rows") << nested;
        QTest::newRow("json object") << R"({"id": "v", "tiles": )" + nested + "}";
        QTest::newRow("json flat") << R"({"width": 5, "terrain": [)" + flat_ + "]}";
        QTest::newRow("tmx csv") << tmx(
            layer(R"(encoding="csv")", "\n" + QString(rows_).trimmed().replace("\n", ",\n")));
        QTest::newRow("tmx base64") << tmx(layer(R"(encoding="base64")", "\n " + binary().toBase64()));
        QTest::newRow("tmx zlib") << tmx(layer(R"(encoding="base64" compression="zlib")", zlib));
        QTest::newRow("tmx elements")
            << tmx(layer("", "<tile gid=\"" + QString(flat_).replace(',', "\"/><tile gid=\"") + "\"/>"));
        QTest::newRow("tmx layers") << tmx(
            layer(R"(encoding="csv")", QString("1,").repeated(19) + '1') +
            layer(R"(encoding="csv")", QString(flat_).replace('1', '0')) +
            layer(R"(encoding="csv")", QString("2,").repeated(19) + '2', R"(visible="0")"));
        const QString ground = layer(R"(encoding="csv")", flat_);
        const QString flood = QString("2,").repeated(19) + '2';
        QTest::newRow("tmx clear layer") << tmx(ground + layer(R"(encoding="csv")", flood, R"(opacity="0")"));
        QTest::newRow("tmx clear group") << tmx("<group>" + ground + R"(</group><group opacity="0.0">)" +
                                                layer(R"(encoding="csv")", flood) + "</group>");
        const QString image = R"(<image format="png"><data encoding="base64">iVBORw0K</data></image>)";
        QTest::newRow("tmx embedded images")
            << tmx(R"(<tileset firstgid="9"><tile id="0">)" + image + "</tile></tileset>" + ground +
                   "<imagelayer>" + image + "</imagelayer>");
        QTest::newRow("tmj clear layer")
            << QString(
                   R"({"width": 5, "height": 4, "layers": [{"data": [%1]}, {"opacity": 0.0, "data": [%2]}]})")
                   .arg(flat_, flood);
        QTest::newRow("tmj")
            << R"({"width": 5, "height": 4, "layers": [{"objects": []}, {"layers": [{"data": [)" + flat_ +
                   "]}]}]}";
        QTest::newRow("tmj zlib")
            << QString(R"({"width": 5, "height": 4, "layers": [{"compression": "zlib", "data": "%1"}]})")
                   .arg(zlib);
    }

    void everyFormGivesTheSameTiles() {
        QFETCH(QString, text);
        QCOMPARE(readAsText(text.toUtf8()), "5 wide: " + flat_);
    }

    void badFilesNameThePlaceAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << ""
                               << "0x0";
        QTest::newRow("ragged") << rows_ + "1,2,3\n"
                                << "line 5: has 3 tiles, but the first row has 5";
        QTest::newRow("too wide") << (QString("7,").repeated(300) + '\n').repeated(9) << "from 4 to 256";
        QTest::newRow("no width") << "[" + flat_ + "]"
                                  << "width: is needed";
        QTest::newRow("no tiles") << "{}"
                                  << "no tiles found";
        QTest::newRow("short layer") << tmx(layer(R"(encoding="csv")", "1,2"))
                                     << "the layer at line 1: has 2 tiles, but the map has 20";
        QTest::newRow("word") << tmx(layer(R"(encoding="csv")", "1,x")) << "tile 2 is \"x\"";
        QTest::newRow("bomb") << tmx(layer(R"(encoding="base64" compression="zlib")",
                                           qCompress(QByteArray(1 << 24, 1)).mid(4).toBase64()))
                              << "more than the map holds";
        QTest::newRow("zstd") << tmx(layer(R"(encoding="base64" compression="zstd")", "AAAA"))
                              << "the compressed tiles are damaged";
        QTest::newRow("lzma") << tmx(layer(R"(encoding="base64" compression="lzma")", "AAAA"))
                              << "zlib, gzip and zstd";
        QTest::newRow("deep") << tmx(QString("<group>").repeated(5000)) << "levels of nesting";
        QTest::newRow("many layers") << tmx(layer("", "").repeated(300)) << "more than 256 layers";
        QTest::newRow("tileset") << R"(<tileset name="t"/>)"
                                 << "open a map that uses it";
        const QString chunk = R"(<chunk x="%1" y="0" width="1" height="1">1</chunk>)";
        QTest::newRow("far chunks") << tmx(layer(R"(encoding="csv")", chunk.arg("-1e12") + chunk.arg("1e12")),
                                           R"(infinite="1")")
                                    << "from 4 to 256";
        QTest::newRow("hexes") << tmx("", R"(orientation="hexagonal" width="5" height="4")")
                               << "square tiles";
        QTest::newRow("huge") << tmx("", R"(width="2000000000" height="2000000000")") << "from 4 to 256";
        QTest::newRow("cut short") << tmx(layer(R"(encoding="csv")", flat_)).chopped(30) << "not valid XML";
    }

    void badFilesNameThePlaceAndCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        LW_VERIFY_CONTAINS(readAsText(text.toUtf8()), message);
    }

    void namesAreRecognisedAndNumbersAreAskedFor() {
        const io::TileGrid grid =
            io::readTileGrid(tmx(layer(R"(encoding="csv")", flat_)).toStdString()).value();
        std::vector<io::TileMeaning> meanings = io::tileMeanings(grid, defaultTerrains());
        const Diagnostics unknown = problemsOf(io::terrainOf(grid, meanings, defaultTerrains()));
        QCOMPARE(unknown.size(), 1U);
        LW_VERIFY_CONTAINS(
            QString::fromStdString(describe(unknown)),
            "tile 3, 0: Tiled's id 3 (the tileset's id 2 in \"t\", \"lava\"), on 4 tiles, has no terrain");
        QVERIFY(io::assignMeanings(meanings, {"3=pitch"}, defaultTerrains()));
        QCOMPARE(join(io::terrainOf(grid, meanings, defaultTerrains())->rows(defaultTerrains()), " "),
                 "2.TP. .2T2. 2P2.T 3.TP");
    }

    void emptyRowsAndColumnsAreTiles() {
        QCOMPARE(readAsText("a,a,a,a\n,,,\n,b,,\n,,,\na,a,a,a\n"), "4 wide: a,a,a,a,,,,,,b,,,,,,,a,a,a,a");
        QCOMPARE(readAsText(",,,\n,,b,\n,a,,a\n,,,\n"), "4 wide: ,,,,,,b,,,a,,a,,,,");
        QCOMPARE(readAsText("Oakford,,,\n,,,\na,,,\n,a,,a\n,,,\nb,b,,\n"), "4 wide: a,,,,,a,,a,,,,,b,b,,");
        const std::string pond = ",,,\n,w,w,\n,w,w,\n,,,\n";
        QCOMPARE(io::readTileGrid(pond, {.emptyIsTile = true}).value().size, GridSize(4, 4));
        const auto framed =
            io::readTileGrid((",,,,,\n," + rows_.trimmed().replace("\n", "\n,")).toStdString());
        QCOMPARE(join(framed.value().notices, ""),
                 "Skipped as titles, notes or margins: line 1 and 1 empty column.");
    }

    void onlyTheMapNamesItsBiome() {
        const auto biome = [](const char* id) {
            return QString(R"(<properties><property name="biome" value="%1"/></properties>)").arg(id);
        };
        const QString text = tmx(biome("fenland") + R"(<tileset firstgid="9">)" + biome("a") +
                                 R"(<tile id="0">)" + biome("b") + "</tile></tileset><group>" + biome("c") +
                                 layer(R"(encoding="csv")", flat_) + "</group>");
        QCOMPARE(io::readTileGrid(text.toStdString()).value().biome, "fenland");
    }

    void theClosestAssignmentWinsAndAnIdleOneIsNamed() {
        const io::TileGrid grid = io::readTileGrid("1,2,3,4\n5,6,7,8\n9,10,11,12\n13,14,iron,99\n").value();
        std::vector<io::TileMeaning> meanings = io::tileMeanings(grid, defaultTerrains());
        const auto idle = io::assignMeanings(
            meanings, {"99=water", "2=pitch", "1..4=trees", "*=grass", "77=stone"}, defaultTerrains());
        QCOMPARE(join(idle.value(), ""), "--tile \"77=stone\" matches no tile of this map.");
        QCOMPARE(join(io::terrainOf(grid, meanings, defaultTerrains())->rows(defaultTerrains()), " "),
                 "TP2T 4. 4. 2.I~");
    }

    void aFlippedTileCountsAsItsTile() {
        const io::TileGrid grid =
            io::readTileGrid("4,4,4,4\n4,-2147483641,7,4\n4,1073741831,-1,4\n4,4,4,4\n").value();
        std::vector<io::TileMeaning> meanings = io::tileMeanings(grid, defaultTerrains());
        QVERIFY(io::assignMeanings(meanings, {"*=grass", "7=water"}, defaultTerrains()));
        QCOMPARE(join(io::terrainOf(grid, meanings, defaultTerrains())->rows(defaultTerrains()), " "),
                 "4. .2~. .~2. 4.");
    }

    void anExportedVillageComesBackTileForTile() {
        const Map map = villageMap(Project::defaults(), "fenland", 3);
        const io::TileGrid grid = io::readTileGrid(io::mapAsCsv(map)).value();
        const village::Layout layout = newLayout(
            Project::defaults(), "Back", 0, 99,
            io::terrainOf(grid, io::tileMeanings(grid, defaultTerrains()), defaultTerrains()).value());
        QVERIFY(layoutMap(Project::defaults(), layout).terrain() == map.terrain());
    }
};

LW_TEST(VillageImportTest)

} // namespace lw::test

#include "village_import_test.moc"
