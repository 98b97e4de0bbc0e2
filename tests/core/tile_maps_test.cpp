#include "core/base/text.h"
#include "core/io/maps/tiled/tiled_json.h"
#include "core/io/maps/village_file.h"
#include "core/project/references.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tile_maps.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class TileMapsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const std::string shore_ = "3~3. 3~3. 3~3. 3~3.";

    QString saved(const QString& name, const QString& text) const {
        putFile(folder_.filePath(name), text.toUtf8());
        return folder_.filePath(name);
    }

    /// Its rows of paint, or what is wrong.
    static std::string rowsOf(const QString& path, const io::VillageFileOptions& options = {},
                              const Project& project = Project::defaults()) {
        const auto opened = io::openVillage(project, path, options);
        return opened ? join(opened->layout.imported->rows(project.village().terrains), " ")
                      : describe(opened.error());
    }

    static Project remembering(const Project& project, const QString& path,
                               const std::vector<std::string>& answers) {
        return project
            .with(io::editsToRemember(
                project, io::openVillage(project, path, {.assignments = answers}).value().meanings))
            .value();
    }

private slots:
    void initTestCase() { saved("shore.tsx", shoreTileset()); }

    void aTilesetGivesPicturesAndTerrains() {
        const io::Tileset tileset = io::loadTileset(folder_.filePath("shore.tsx").toStdString()).value();
        QCOMPARE(tileset.pictureOf(4)->area, QRect(11, 11, 8, 8));
        QCOMPARE(tileset.pictureOf(4)->image->path, folder_.filePath("shore.png").toStdString());
        QCOMPARE(tileset.sheet->transparent, Color{0xFF00FF});
        QCOMPARE(tileset.entries.at(0).probability, 0.5);
        QCOMPARE(tileset.terrainSets.at(0).tiles.at(2), (io::TerrainSet::Places{0, 1, 0, 2, 0, 2, 0, 2}));
        QCOMPARE(
            join({tileset.terrainOf(0), tileset.terrainOf(2), tileset.terrainOf(3), tileset.terrainOf(4)},
                 ","),
            "Sand,Sea,Sea,");
        const io::Tileset old = io::readTileset(io::parseTiledText(tilesetFiles().back()).value(), {});
        QCOMPARE(old.terrainSets.at(0).tiles.at(1), (io::TerrainSet::Places{0, 2, 0, 1, 0, 0, 0, 2}));
        QCOMPARE(old.pictureOf(1)->image->bytes, std::string(3, '\0'));
    }

    void aTerrainSetIsAnsweredByItsNames() {
        const QString map = saved("m.tmx", shoreMap(10));
        const QString problems = rowsOf(map).c_str();
        LW_VERIFY_CONTAINS(problems, R"("Sea", which is 3 ids of the tileset "Shore", on 11 tiles)");
        LW_VERIFY_CONTAINS(problems, R"(Tiled's id 14 (the tileset's id 4 in "Shore"), on 1 tile)");
        LW_VERIFY_CONTAINS(problems, R"(--layer chooses among "Ground" and "Litter")");
        QCOMPARE(rowsOf(map, {{.layers = {"ground"}}, {"sea=water", "Sand=grass"}}), shore_);
        QCOMPARE(rowsOf(map, {{}, {"Shore:1..3=water", "Shore:4=iron", "*=grass"}}), "I2~3. 3~3. 3~3. 3~3.");
        QCOMPARE(rowsOf(map, {{.layers = {"Details"}}, {"14=iron", "0=trees"}}), "I5T 6T 6T 6T");
        LW_VERIFY_CONTAINS(rowsOf(map, {{}, {"4=iron"}}).c_str(),
                           "for the tileset's id 4, write 14 or Shore:4");
        LW_VERIFY_CONTAINS(rowsOf(map, {{.layers = {"Grond"}}}).c_str(), R"(did you mean "Ground"?)");
    }

    void aTilesetIsFoundFromTheMapAndItsPictureFromTheTileset() {
        QVERIFY(QDir(folder_.path()).mkpath("art/sets"));
        saved("art/sets/s.tsj",
              R"({"name": "S", "tilewidth": 8, "tileheight": 8, "columns": 3, "image": "../s.png",
                                    "tiles": [{"id": 0, "class": "grass"}]})");
        const auto grid = io::loadTileGrid(saved("far.tmx", shoreMap(1, R"(source="art\sets\s.tsj">)")));
        QCOMPARE(grid.value().names.at("1"), "grass");
        QCOMPARE(grid->origins.at("2").picture->image->path, folder_.filePath("art/s.png").toStdString());
    }

    void aMissingTilesetIsNamedAndTheMapStillOpens() {
        for (const QString source : {"gone.tsx", ".", "lost.tmx"}) {
            const QString map = saved("lost.tmx", shoreMap(1, QString(R"(source="%1">)").arg(source)));
            const auto opened = io::openVillage(Project::defaults(), map, {{}, {"2..5=water", "1=grass"}});
            LW_VERIFY_CONTAINS(opened.value().notices.at(0).c_str(),
                               "The tileset \"" + source + "\" wasn't read");
            QCOMPARE(join(opened->layout.imported->rows(defaultTerrains()), " "), shore_);
        }
    }

    void anInfiniteMapReachesAsFarAsItsTiles() {
        const auto opened =
            io::openVillage(Project::defaults(), saved("i.tmj", tiledMapFiles().back().c_str()),
                            {{}, {"1=grass", "2=water"}});
        QCOMPARE(join(opened.value().layout.imported->rows(defaultTerrains()), " "), "4. .2~. .2~. 4.");
        // Turned about its lower corner, the hall hangs below the map's last row.
        QVERIFY(opened->layout.buildings.empty());
        LW_VERIFY_CONTAINS(opened->notices.at(0).c_str(), R"(off the map: "Hall" at 1, 4.)");
    }

    void ldtkGivesItsValuesLevelsAndTiles() {
        const QString path = saved("w.ldtk", ldtkProject());
        LW_VERIFY_CONTAINS(rowsOf(path).c_str(), R"(LDtk's id 2 (of "Ground", "lava"))");
        const auto opened = io::openVillage(Project::defaults(), path, {{}, {"lava=pitch", "0=stone"}});
        QCOMPARE(join(opened.value().layout.imported->rows(defaultTerrains()), " "), "4.P 5. .S3. 5.");
        QVERIFY(opened->layout.buildings == (std::vector<village::PlacedBuilding>{{"hall", {1, 0}}}));
        QCOMPARE(rowsOf(path, {{.level = "Second"}, {"2=iron"}}), "5I 5I 5I 4I.");
        // The coarser layer shows through where the finer is empty.
        QCOMPARE(rowsOf(path, {{.layers = {"Ground", "Art"}}, {"Ground:2=iron", "Sheet:0=trees"}}),
                 "4.I 5. .T3. 5.");
        LW_VERIFY_CONTAINS(rowsOf(path, {{.level = "Third"}}).c_str(), "Valid: First, Second");

        Json project = Json::parse(ldtkProject().toStdString());
        saved("1.ldtkl", project["levels"][1].dump().c_str());
        project["levels"][0] = {
            {"identifier", "Far"}, {"externalRelPath", "1.ldtkl"}, {"layerInstances", nullptr}};
        QCOMPARE(rowsOf(saved("x.ldtk", project.dump().c_str()), {{}, {"lava=iron"}}), "5I 5I 5I 4I.");
    }

    void answersHoldForTheTilesetsOtherMaps() {
        const Project project =
            remembering(Project::defaults(), saved("a.tmx", shoreMap(1)), {"Sea=water", "5=iron", "*=grass"});
        QCOMPARE(formatJsonLine(*project.find(JsonPath(tileAnswersKey))),
                 formatJsonLine(Json::parse(R"({"Shore": {"4": "iron", "Sand": "grass", "Sea": "water"}})")));
        QCOMPARE(project.numberAt(JsonPath("format")), 2);
        const QString other = saved("b.tmx", shoreMap(40));
        QCOMPARE(rowsOf(other, {}, Project::parse(project.text()).value()), "I2~3. 3~3. 3~3. 3~3.");
        const Project corrected = remembering(project, other, {"Shore:3=meadow"});
        QCOMPARE(rowsOf(other, {{}, {"*=pitch"}}, corrected), "I~,3. 2~,3. 2~,3. 2~,3.");
        QVERIFY(
            io::editsToRemember(corrected, io::openVillage(corrected, other, {}).value().meanings).empty());
    }

    void anyIdCanBeRememberedAndFollowsItsTerrain() {
        const QString path = saved("odd.csv", QString("1.5,,assumed,%\n").repeated(4));
        const Project project =
            remembering(Project::defaults(), path, {"1.5=pitch", "=water", "assumed=pitch", "%=iron"});
        QCOMPARE(rowsOf(path, {}, project), "P~PI P~PI P~PI P~PI");
        Json root = project.json();
        changeEntryId(root, EntryKind::Terrain, "pitch", "tar");
        QCOMPARE(rowsOf(path, {}, Project::parse(root.dump()).value()), "P~PI P~PI P~PI P~PI");
        eraseEntry(root, EntryKind::Terrain, "tar");
        LW_VERIFY_CONTAINS(rowsOf(path, {}, Project::parse(root.dump()).value()).c_str(),
                           R"(the id "1.5", on 4 tiles)");
        LW_VERIFY_CONTAINS(problemsWith({R"(tile_meanings={"ids": {"7": "lava"}})"}),
                           R"(tile_meanings.ids.7: unknown terrain "lava")");
        LW_VERIFY_CONTAINS(problemsWith({R"(tile_meanings={"ids": [1]})"}), "tile_meanings.ids: must be");
    }
};

LW_TEST(TileMapsTest)

} // namespace lw::test

#include "tile_maps_test.moc"
