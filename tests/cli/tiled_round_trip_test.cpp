#include "core/io/files/files.h"
#include "core/project/layouts.h"
#include "tests/cli/program.h"
#include "tests/support/needs.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tile_maps.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

#include <set>

namespace lw::test {

class TiledRoundTripTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished run(const QString& words) const { return runCli(words.split(' '), folder_.path()); }

    void saveWithTiled(const QString& from, const QString& to) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setEnvironment({"QT_QPA_PLATFORM=offscreen", "HOME=" + folder_.path(), "LC_ALL=C.UTF-8"});
        process.start("tiled", {"--export-map", to.endsWith("tmx") ? "tmx" : "json", from, to});
        process.waitForFinished();
    }

    static Json buildingsOf(const Json& map) {
        Json buildings = Json::array();
        std::ranges::copy_if(map["markers"], std::back_inserter(buildings),
                             [](const Json& marker) { return marker["type"] == "building"; });
        return buildings;
    }

    static std::set<std::string> placesOf(const Json& map) {
        std::set<std::string> places;
        for (const Json& marker : map["markers"]) {
            places.insert(Json{marker["type"], marker["x"], marker["y"]}.dump());
        }
        return places;
    }

    static std::set<std::string> riversOf(const Json& map) {
        std::set<std::string> edges;
        for (const Json& edge : map["rivers"]) {
            edges.insert(Json{edge["x"], edge["y"], edge["side"], edge["clockwise"]}.dump());
        }
        return edges;
    }

private slots:
    void initTestCase() {
        const Project& blank = Project::defaults();
        village::Layout layout = newLayout(blank, "Ford", 1, 18446744073709551615U);
        layout.buildings.push_back({"windmill", {5, 34}});
        layout.buildings.push_back({"iron_mine", {40, 2}});
        layout.paint.set({3, 9}, terrains::pitch);
        layout.walk = {.reachable = true, .haul = true};
        QVERIFY(io::saveProject(folder_.filePath("p.json"),
                                blank.with(layoutEdits(blank.village(), layout)).value()));
    }

    void aLayoutComesBackWhole_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("resaved");
        for (const char* file : {"a.tmx", "a.tmj"}) {
            for (const char* resaved : {"", "b.tmx", "b.tmj"}) {
                QTest::addRow("%s %s", file, resaved) << file << resaved;
            }
        }
    }

    void aLayoutComesBackWhole() {
        LW_NEEDS(Tiled);
        QFETCH(QString, file);
        QFETCH(QString, resaved);
        QCOMPARE(run("map village --project p.json --layout layout_1 -o " + file).status, 0);
        if (!resaved.isEmpty()) {
            QFile::remove(folder_.filePath(resaved));
            saveWithTiled(std::exchange(file, resaved), resaved);
        }
        putFile(folder_.filePath("q.json"), contentsOf(folder_.filePath("p.json")));
        const Json before = run("map village --project p.json --layout layout_1 --format json").json();
        const Finished opened = run("map village --format json --from " + file);
        QCOMPARE(opened.errors, "");
        const Json after = opened.json();
        QVERIFY(after["layers"] == before["layers"] && after["seed"] == before["seed"] &&
                after["biome"] == "riverlands");
        QVERIFY(buildingsOf(before).size() == 5 && buildingsOf(after) == buildingsOf(before));

        QCOMPARE(run("map village --project q.json --save --from " + file).status, 0);
        const Project project = io::loadProject(folder_.filePath("q.json")).value();
        const std::vector<village::Layout>& layouts = project.village().layouts;
        QVERIFY(layouts.at(1).buildings == layouts[0].buildings && layouts[1].walk == layouts[0].walk);
        QVERIFY(layoutMap(project, layouts[1]).zones == layoutMap(project, layouts[0]).zones);
    }

    void buildingsAreWhereTiledHasThem() {
        QCOMPARE(run("map village --project p.json --layout layout_1 -o e.tmj").status, 0);
        Json map = Json::parse(contentsOf(folder_.filePath("e.tmj")).toStdString());
        Json& objects = map["layers"].back()["objects"];
        objects[3]["x"] = 7 * 20 - 3.5;
        objects[4] = {{"name", "Iron mine"}, {"x", 39.0}, {"y", 41.0}, {"point", true}};
        objects.push_back({{"name", "Castle"}, {"x", 0}, {"y", 20}, {"width", 20}, {"height", 20}});
        putFile(folder_.filePath("e.tmj"), map.dump().c_str());
        const Finished opened = run("map village --format json --from e.tmj");
        const Json found = buildingsOf(opened.json());
        QCOMPARE(found.size(), 5U);
        QVERIFY(found[3]["id"] == "windmill" && found[3]["x"] == 7 && found[3]["y"] == 34);
        QVERIFY(found[4]["id"] == "iron_mine" && found[4]["x"] == 1 && found[4]["y"] == 2);
        LW_VERIFY_CONTAINS(opened.errors, R"(no such building: "Castle" at 0, 1.)");
    }

    void aWorldComesBackWhole_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("resaved");
        for (const char* kind : {"classic", "hex"}) {
            QTest::addRow("%s", kind) << kind << "";
            QTest::addRow("%s through Tiled", kind) << kind << "again.tmj";
        }
    }

    void aWorldComesBackWhole() {
        LW_NEEDS(Tiled);
        QFETCH(QString, kind);
        QFETCH(QString, resaved);
        const QString command = "map " + kind + " --set hex.generator.size=duel ";
        QCOMPARE(run(command + "--seed 21 -o w.tmx").status, 0);
        if (!resaved.isEmpty()) {
            saveWithTiled("w.tmx", resaved);
        }
        Json before = run(command + "--seed 21 --format json").json();
        const Finished opened =
            run(command + "--format json --from " + (resaved.isEmpty() ? "w.tmx" : resaved));
        QCOMPARE(opened.errors, "");
        Json after = opened.json();
        QVERIFY(after["seed"] == "21" && after["wraps"] == true);
        for (const char* layer :
             {"terrain", "special", "elevation", "feature", "resource", "quantity", "wonder", "food"}) {
            QVERIFY2(after["layers"][layer] == before["layers"][layer], layer);
        }
        QVERIFY(placesOf(before).size() > 2 && placesOf(after) == placesOf(before));
        QVERIFY(kind == "classic" || (!riversOf(before).empty() && riversOf(after) == riversOf(before)));
    }

    void aWorldFollowsWhatTiledChanged() {
        QCOMPARE(run("map hex --set hex.generator.size=duel -o c.tmj").status, 0);
        Json map = Json::parse(contentsOf(folder_.filePath("c.tmj")).toStdString());
        const auto opened = [&] {
            putFile(folder_.filePath("c.tmj"), map.dump().c_str());
            return run("map hex --format json --from c.tmj");
        };
        const Json start = opened().json()["markers"][0];
        Json& markers = *std::find_if(map["layers"].begin(), map["layers"].end(),
                                      [](const Json& layer) { return layer["name"] == "Markers"; });
        // Two rows down, which are shifted alike.
        markers["objects"][0]["y"] =
            markers["objects"][0]["y"].get<int>() + map["tileheight"].get<int>() * 3 / 2 + 2;
        map["layers"][0]["data"][1] = 1;
        const Json changed = opened().json();
        QVERIFY(changed["markers"][0]["x"] == start["x"] &&
                changed["markers"][0]["y"] == start["y"].get<int>() + 2);
        QVERIFY(changed["layers"]["terrain"][0][1] == "grass");
        LW_VERIFY_CONTAINS(run("map classic --from c.tmj").errors, R"(its property "kind" is "hex")");
        map["layers"][0]["data"][2] = 0;
        LW_VERIFY_CONTAINS(opened().errors, "c.tmj: tile 2, 0: has no terrain");
    }

    void savingRemembersTheAnswersAndAPageMayNotSave() {
        putFile(folder_.filePath("shore.tsx"), shoreTileset().toUtf8());
        putFile(folder_.filePath("s.tmx"), shoreMap().toUtf8());
        putFile(folder_.filePath("r.json"), Project::defaults().text().c_str());
        const QString open = "map village --project r.json --from s.tmx --layer Ground --format csv";
        QCOMPARE(run(open + " --save").status, 2);
        putFile(folder_.filePath("page.md"), "<!-- landwright: map village --project r.json --from s.tmx "
                                             "--tile *=grass --save -->\n<!-- /landwright -->\n");
        LW_VERIFY_CONTAINS(run("docs page.md").errors, "a page may not");
        QCOMPARE(contentsOf(folder_.filePath("r.json")).toStdString(), Project::defaults().text());
        QCOMPARE(run(open + " --save --tile Sea=water --tile *=meadow").status, 0);
        LW_VERIFY_CONTAINS(run("map village --project r.json --layout layout_1").out,
                           "has 12 tiles of water");
        QCOMPARE(run(open).out, QString("water,water,water,meadow,meadow,meadow\n").repeated(4));
        QCOMPARE(run(open + " --clear-centre").out,
                 QString("grass,grass,grass,meadow,meadow,meadow\n").repeated(4));
    }
};

LW_TEST(TiledRoundTripTest)

} // namespace lw::test

#include "tiled_round_trip_test.moc"
