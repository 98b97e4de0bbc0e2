#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class CommandsTest : public QObject {
    Q_OBJECT

    static Json jsonOf(const QString& command) {
        return runCli(command.split(' ') << "--format"
                                         << "json")
            .json();
    }

private slots:
    void newWritesOverridesAndNeverOverwrites() {
        const QTemporaryDir folder;
        QCOMPARE(runCli({"new", "p.json", "--set", "village.biomes.mountains.productivity.iron=2.1"},
                        folder.path())
                     .status,
                 0);
        const QByteArray written = contentsOf(folder.filePath("p.json"));
        QCOMPARE(runCli({"new", "p.json"}, folder.path()).status, 2);
        const Finished table = runCli({"table", "multipliers", "--project", "p.json", "--format", "json",
                                       "--set", "village.biomes.plains.productivity.iron=0.4"},
                                      folder.path());
        QVERIFY(table.json()["iron"]["mountains"] == 2.1 && table.json()["iron"]["plains"] == 0.4);
        QCOMPARE(contentsOf(folder.filePath("p.json")), written);
    }

    void newStartsFromATemplate() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& command) { return runCli(command.split(' '), folder.path()); };
        QCOMPARE(run("new f.json --template frontier --set village.steps.sea.facing=west").status, 0);
        QVERIFY(Json::parse(contentsOf(folder.filePath("f.json")).toStdString())["format"] == 2);
        Json map = run("map village --biome coast --project f.json --format json").json();
        for (const Json& row : map["layers"]["terrain"]) {
            QVERIFY(row.front() == "water" && row.back() != "water");
        }
        QVERIFY(map["metrics"]["clay"] > 0 && map["metrics"]["cut_off.clay"] == 0);
        LW_VERIFY_CONTAINS(run("new g.json --template frontiers").errors, "--template: unknown template");
        QCOMPARE(run("new g.json --template frontier --project f.json").status, 2);
    }

    void aProjectsOwnTerrainsSurviveEveryMapFile() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& command) { return runCli(command.split(' '), folder.path()); };
        QCOMPARE(run("new f.json --template frontier").status, 0);
        const QString desert = "map village --project f.json --biome desert ";
        const Json tiles = run(desert + "--format json").json()["layers"]["terrain"];
        for (const QString file : {"m.tmx", "m.tmj", "m.csv", "m.json"}) {
            QCOMPARE(run(desert + "-o " + file).status, 0);
            QVERIFY2(run(desert + "--format json --from " + file).json()["layers"]["terrain"] == tiles,
                     qPrintable(file));
        }
    }

    void mapJsonFollowsTheContract() {
        Json map = jsonOf("map village --biome fenland --seed 18446744073709551615");
        QVERIFY(map["kind"] == "village" && map["seed"] == "18446744073709551615" && map["generator"] == 1);
        QVERIFY(map["width"] == 48 && map["height"] == 48 && map["grid"] == "square");
        QVERIFY(map["stages"] == Json({"vegetation", "water", "deposits", "starters"}));
        std::map<std::string, int> counts;
        for (const Json& row : map["layers"]["terrain"]) {
            QCOMPARE(row.size(), 48U);
            for (const Json& tile : row) {
                ++counts[tile];
            }
        }
        QCOMPARE(counts.size(), 7U);
        for (const auto& [terrain, count] : counts) {
            QVERIFY(map["metrics"][terrain] == count);
        }
        QCOMPARE(std::ranges::count_if(map["markers"],
                                       [](const Json& marker) { return marker.value("id", "") == "pitch"; }),
                 6);
    }

    void stageLimitsMarkersAndMetrics() {
        Json map = jsonOf("map village --stage water");
        QVERIFY(map["markers"].size() == 1 && map["markers"][0]["type"] == "pond");
        QVERIFY(map["metrics"]["stone"] == 0 && map["stages"].size() == 4);
    }

    void villageIdGivesTheSeed() {
        QVERIFY(jsonOf("map village --village-id foobar")["seed"] == "9625390261332436968");
    }

    void rateIsUnroundedInJsonAndRoundedForPeople() {
        Json rate = jsonOf("rate iron_mine --biome mountains --haul 4 --modifier research=1.2");
        QCOMPARE(rate["output"]["iron"].get<double>(), 3 * 3600 / 146.0 * 1.9 * 1.2);
        QVERIFY(rate["buildable"] == true && rate["factors"][1] == Json({{"name", "biome"}, {"value", 1.9}}));
        LW_VERIFY_CONTAINS(runCli({"rate", "iron_mine", "--biome", "neutral"}).out, "75.5 iron an hour");
    }

    void anUnbuildableRateIsNoError() {
        const Finished rig = runCli({"rate", "pitch_rig", "--biome", "plains", "--format", "json"});
        QCOMPARE(rig.status, 0);
        QVERIFY(rig.json()["buildable"] == false && rig.json()["output"].empty());
    }

    void namesStayTextInTables() {
        const QStringList command{"table", "clumps", "--set", "village.biomes.plains.short_name==A|\"b\",<i>",
                                  "--format"};
        LW_VERIFY_CONTAINS(runCli(command + QStringList{"csv"}).out, "\"'=A|\"\"b\"\",<i>\",1,1,0\n");
        LW_VERIFY_CONTAINS(runCli(command + QStringList{"md"}).out, "| =A\\|\"b\",&lt;i&gt; | 1 | 1 | 0 |\n");
    }

    void picturesNeedNoDisplay() {
        const QTemporaryDir folder;
        const Finished map =
            runCli({"map", "village", "--style", "flat", "--tile-size", "3", "-o", "m.png"}, folder.path());
        QCOMPARE(map.errors, "");
        const QImage image(folder.filePath("m.png"));
        QCOMPARE(image.size(), QSize(144, 144));
        const Map expected = villageMap(Project::defaults(), "plains", 1);
        forEachTile(expected.size, [&](Tile tile) {
            QCOMPARE(image.pixel(3 * tile.x, 3 * tile.y) & 0xFFFFFFU,
                     expected.terrain().classes[expected.terrainAt(tile)].color.rgb);
        });
        QCOMPARE(runCli({"chart", "production", "--good", "iron", "-o", "c.svg"}, folder.path()).status, 0);
        LW_VERIFY_CONTAINS(contentsOf(folder.filePath("c.svg")), ">143.5</text>");
    }

    void theEditorSavesAScreenshot() {
        const QTemporaryDir folder;
        const Finished editor =
            runProgram("landwright", {"--screenshot", "s.png", "--window", "1280x720", "--biome", "fenland"},
                       folder.path());
        QCOMPARE(editor.status, 0);
        LW_VERIFY_CONTAINS(editor.errors, folder.filePath("s.png"));
        QCOMPARE(QImage(folder.filePath("s.png")).size(), QSize(1280, 720));
        QCOMPARE(runProgram("landwright", {"--screenshot", "t.png", "--biome", "moon"}, folder.path()).status,
                 2);
        QCOMPARE(runProgram("landwright", {"absent.json", "--screenshot", "t.png"}, folder.path()).status, 2);
        QVERIFY(!QFile::exists(folder.filePath("t.png")));
    }

    void badInputExitsWithTwoAndWritesNothing_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("mapp village") << "did you mean \"map\"";
        QTest::newRow("map moon -o m.png") << "Valid: village";
        QTest::newRow("map village --biome mountians -o m.png") << "did you mean \"mountains\"";
        QTest::newRow("map village --seed 18446744073709551616") << "too large";
        QTest::newRow("map village --seed -1") << "--seed";
        QTest::newRow("map village --seed 1 --village-id a") << "can't be combined";
        QTest::newRow("map village --stage sky") << "Valid: vegetation, water";
        QTest::newRow("map village --format json -o m.png") << "conflicts";
        QTest::newRow("map village -o m.doc") << "unknown format";
        QTest::newRow("map village --tile-size 400 -o m.png") << "at most 16384";
        QTest::newRow("map village -o absent/m.png") << "absent/m.png: can't be written";
        QTest::newRow("rate iron_mine") << "--biome: is required";
        QTest::newRow("rate iron_mine --biome plains --haul nan") << "from 0 to 1000";
        QTest::newRow("rate iron_mine --biome plains --modifier luck=2") << "Valid: research";
        QTest::newRow("table multipliers --project absent.json") << "absent.json: can't be read";
        QTest::newRow("new p.json --set village.generator.size=31") << "from 32 to 256";
        QTest::newRow("chart pie -o c.png") << "unknown chart";
    }

    void badInputExitsWithTwoAndWritesNothing() {
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const Finished run = runCli(QString(QTest::currentDataTag()).split(' '), folder.path());
        QCOMPARE(run.status, 2);
        LW_VERIFY_CONTAINS(run.errors, message);
        QCOMPARE(run.out, "");
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

LW_TEST(CommandsTest)

} // namespace lw::test

#include "commands_test.moc"
