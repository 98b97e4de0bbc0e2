#include "tests/cli/program.h"
#include "tests/support/classic_files.h"
#include "tests/support/classic_maps.h"
#include "tests/support/needs.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class ClassicCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished cli(const QString& line) const { return runCli(line.split(' '), folder_.path()); }

private slots:
    void aWorldInJson() {
        const Json world = cli("map classic --seed 7 --format json").json();
        QVERIFY(world["kind"] == "classic" && world["width"] == 80 && world["wraps"] == true &&
                !world.contains("biome"));
        int specials = 0;
        forEachTile(GridSize{80, 50}, [&](Tile tile) {
            const auto cell = [&](const char* layer) { return world["layers"][layer][tile.y][tile.x]; };
            specials += cell("special").is_null() ? 0 : 1;
            QVERIFY(cell("land_value").is_number_integer());
            if (cell("terrain") == "ocean" && !cell("special").is_null()) {
                QVERIFY(cell("special") == "fish" && cell("food") == 3 && cell("shields") == 0 &&
                        cell("trade") == 2);
            }
        });
        QCOMPARE(specials, 230);
        const Json& markers = world["markers"];
        QCOMPARE(std::count_if(markers.begin(), markers.end(),
                               [](const Json& marker) { return marker["type"] == "start"; }),
                 7);
        const Json survey = cli("survey classic --seeds 7..7 --format json").json();
        for (const auto& metric : world["metrics"].items()) {
            QVERIFY2(survey["metrics"][metric.key()]["max"] == metric.value(), metric.key().c_str());
        }
        const Json republic = cli("map classic --seed 7 --assume government=republic --format json").json();
        QVERIFY(republic["layers"]["trade"] != world["layers"]["trade"] &&
                republic["metrics"] == world["metrics"]);
        QVERIFY(cli("map classic --stage land --format json").json()["layers"]["land_value"][9][9].is_null());
    }

    void searchesChecksAndImportsServeIt() {
        const Json found =
            cli("search classic --seeds 1..200 --where continents>=5 --limit 1 --format json").json();
        const QString seed = QString::fromStdString(found["seeds"][0]);
        QVERIFY(cli("map classic --format json --seed " + seed).json()["metrics"]["continents"] >= 5);
        const QString check =
            R"(check --set checks={"all":{"name":"All","kind":"classic","where":"starts==%1","share":1,"seeds":"1..20"}})";
        QCOMPARE(cli(check.arg(7)).status, 0);
        QCOMPARE(cli(check.arg(8)).status, 1);

        QCOMPARE(cli("new p.landwright").status, 0);
        putFile(folder_.filePath("t.csv"), "Terrain,food,Special trade\nHills,2,1\n");
        QCOMPARE(cli("import classic-terrain t.csv --project p.landwright").status, 0);
        const Json hills = cli("table classic-terrain --project p.landwright --format json").json()["hills"];
        QVERIFY(hills["food"] == 2 && hills["special_trade"] == 1 && hills["defence"] == 4 &&
                hills["special_shields"] == 2);
    }

    void picturesAndCharts() {
        for (const QString command :
             {"map classic --tile-size 8", "map classic --tile-size 8 --overlay defence",
              "map classic --sheet stages --legend --overlay land_value", "chart classic-terrain",
              "chart classic-specials --assume work=mine", "chart classic-starts --seed 4",
              "chart classic-start-yields"}) {
            const Finished finished = cli(command + " -o picture.png");
            QVERIFY2(finished.status == 0, qPrintable(command + finished.errors));
            QVERIFY(QImage(folder_.filePath("picture.png")).width() >= 640);
        }
        LW_VERIFY_CONTAINS(cli("map classic --overlay fod -o x.png").errors, "land_value");
        LW_VERIFY_CONTAINS(cli("map classic --assume government=empire").errors, "democracy");
        LW_VERIFY_CONTAINS(cli("map classic --sheet biomes -o x.png").errors, "no biomes");
        QVERIFY(!QFile::exists(folder_.filePath("x.png")));
    }

    void tiledDrawsEveryTile() {
        LW_NEEDS(Tiled);
        QCOMPARE(cli("map classic --style flat --tile-size 4 -o world.tmx").status, 0);
        QCOMPARE(QProcess::execute("env", {"QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                                           folder_.filePath("world.tmx"), folder_.filePath("tiled.png")}),
                 0);
        const QImage picture(folder_.filePath("tiled.png"));
        QCOMPARE(picture.size(), QSize(320, 200));
        const Map map = classicMap(Project::defaults(), 1);
        forEachTile(map.size, [&](Tile tile) {
            QCOMPARE(picture.pixel(4 * tile.x + 2, 4 * tile.y + 2) & 0xFFFFFFU,
                     map.terrain().classes[map.terrainAt(tile)].color.rgb);
        });
    }

    void aMapFileGivesItsSeed() {
        const std::string bytes = classicPicture(classicPixels(classicMap(Project::defaults(), 999)));
        putFile(folder_.filePath("GAME.MAP"), QByteArray::fromStdString(bytes));
        const Json guessed = cli("map classic --from GAME.MAP --format json").json();
        QVERIFY(guessed["seed"] == "7" && guessed["warnings"].size() == 1);
        const Json generated = cli("map classic --seed 999 --format json").json();
        QVERIFY(cli("map classic --from GAME.MAP --seed 999 --format json").json()["layers"] ==
                generated["layers"]);
        putFile(folder_.filePath("GAME.SVE"), QByteArray::fromStdString(classicSave(999)));
        QVERIFY(cli("map classic --from GAME.MAP --format json").json()["seed"] == "999");

        putFile(folder_.filePath("GAME.MAP"), QByteArray::fromStdString(bytes.substr(0, 300)));
        const Finished cut = cli("map classic --from GAME.MAP");
        QCOMPARE(cut.status, 2);
        LW_VERIFY_CONTAINS(cut.errors, "GAME.MAP");
        LW_VERIFY_CONTAINS(cut.errors, "cut short");
    }
};

LW_TEST(ClassicCommandsTest)

} // namespace lw::test

#include "classic_commands_test.moc"
