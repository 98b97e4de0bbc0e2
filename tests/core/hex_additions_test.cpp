#include "core/base/ids.h"
#include "core/kinds/hex/ground_edits.h"
#include "core/project/entries.h"
#include "tests/support/civ5_files.h"
#include "tests/support/hex_maps.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

/// What hex worlds have gained since format 1 reaches every project, and its file only once it is used.
class HexAdditionsTest : public QObject {
    Q_OBJECT

    static const hexworld::Rules& rulesOf(const Project& project) { return project.rules<hexworld::Rules>(); }
    static Json releasedFile() {
        return Json::parse(contentsOf(SOURCE_DIR "/tests/data/format-1.landwright").toStdString());
    }

private slots:
    void aProjectThatUsesNoneIsSavedWithout() {
        const Project added =
            Project::defaults()
                .with(
                    addEntry(Project::defaults(), entriesCalled("wonder"), {"atlantis", "Atlantis"}).value())
                .value();
        for (const Project& project :
             {Project::defaults(), hexProject({"size=tiny", "type=plates"}), added}) {
            QCOMPARE(project.numberAt(JsonPath("format")), 1);
            for (const char* word :
                 {"expansion", "uluru", "\"faith\"", "fallback_grounds", "coastal_starts", "sparse"}) {
                QVERIFY2(project.text().find(word) == std::string::npos, word);
            }
            QVERIFY(Project::parse(project.text()).value() == project);
        }
    }

    void eachAdditionNeedsFormat2AndSurvivesSaving_data() {
        QTest::addColumn<bool>("listsExpansions");
        for (const char* edit :
             {"generator.type=pangaea", "generator.resources=sparse", "generator.coastal_starts=true",
              "generator.expansions=false", "generator.wonder_to_wonder=3", "sizes.duel.luxuries=20",
              "score.faith=2", "wonders.mt_fuji.faith=3", "resources.oil.fallback_grounds=[]"}) {
            QTest::newRow(edit) << false;
        }
        for (const char* edit :
             {"wonders.uluru.weight=3", "wonders.mt_fuji.expansion=true", "resources.salt.gold=3"}) {
            QTest::newRow(edit) << true;
        }
    }

    void eachAdditionNeedsFormat2AndSurvivesSaving() {
        QFETCH(bool, listsExpansions);
        const Project project = projectWith({std::string("hex.") + QTest::currentDataTag()});
        QCOMPARE(project.text().find("kailash") != std::string::npos, listsExpansions);
        QCOMPARE(project.numberAt(JsonPath("format")), 2);
        QVERIFY(Project::parse(project.text()).value() == project);
    }

    void aCheckOfANewMetricNeedsFormat2() {
        const auto formatWith = [](const std::string& metric) {
            return projectWith({R"(checks.own={"name": "Own", "kind": "hex", "seeds": "1..2", "where": ")" +
                                metric + R"( > 0", "share": 0.5})"})
                .numberAt(JsonPath("format"));
        };
        QCOMPARE(formatWith("resource.wine"), 1);
        QCOMPARE(formatWith("resource.salt"), 2);
        QCOMPARE(formatWith("start.room.worst"), 2);
    }

    void aRemovedWonderStaysRemoved() {
        const Project project =
            Project::defaults()
                .with(removeEntry(Project::defaults(), entriesCalled("wonder"), "uluru").value().edits)
                .value();
        QVERIFY(findById(rulesOf(Project::parse(project.text()).value()).wonders, "uluru") == nullptr);
    }

    void aReleasedProjectKeepsWhatItHasUnderTheSameNames() {
        Json file = releasedFile();
        Json& hex = file["hex"];
        hex["wonders"]["ayers_rock"] = hex["wonders"]["grand_mesa"];
        hex["wonders"]["ayers_rock"]["file_id"] = "feature_uluru";
        hex["resources"]["salt"] = hex["resources"]["stone"];
        hex["resources"]["salt"]["file_id"] = "";
        hex["resources"]["gems"]["grounds"].erase("jungle_hills");
        hex["grounds"].erase("jungle_hills");
        hex["sizes"]["giant"] = hex["sizes"]["huge"];
        const Project project = Project::parse(file.dump()).value();
        const hexworld::Rules& rules = rulesOf(project);
        QVERIFY(findById(rules.wonders, "uluru") == nullptr &&
                findById(rules.wonders, "mt_sinai") != nullptr);
        QCOMPARE(findById(rules.resources, "salt")->kind, hexworld::ResourceKind::Bonus);
        QCOMPARE(findById(rules.resources, "cocoa")->deposits.size(), 2);
        QCOMPARE(rules.generator.sizes.back().luxuries.standard, 95);
        QVERIFY(Json::parse(project.text()) == file);
    }

    void aFileHasTheExpansionsWondersAndResourcesWithTheirYields() {
        hexworld::Civ5File file{.size = {12, 8}, .terrains = {"TERRAIN_PLAINS"}};
        file.wonders = {"FEATURE_ULURU",         "FEATURE_MT_SINAI",      "FEATURE_MT_KAILASH",
                        "FEATURE_SRI_PADA",      "FEATURE_LAKE_VICTORIA", "FEATURE_KILIMANJARO",
                        "FEATURE_SOLOMONS_MINES"};
        for (const char* name :
             {"SALT", "COPPER", "CRAB", "CITRUS", "TRUFFLES", "COCOA", "BISON", "JEWELRY", "PORCELAIN",
              "NUTMEG", "CLOVES", "PEPPER", "ARTIFACTS", "HIDDEN_ARTIFACTS"}) {
            file.resources.push_back(std::string("RESOURCE_") + name);
        }
        file.tiles.resize(file.size.area());
        for (std::size_t index = 0; index < file.resources.size(); ++index) {
            file.tiles[index].wonder = static_cast<std::uint8_t>(index % file.wonders.size());
            file.tiles[24 + index].resource = static_cast<std::uint8_t>(index);
        }
        for (const Project& project : {Project::defaults(), Project::parse(releasedFile().dump()).value()}) {
            const auto kind = project.kind("hex").value();
            const auto generator =
                kind->generatorFor({.file = std::make_shared<MapFile>(
                                        kind->readFile({"a.Civ5Map", civ5Bytes(file)}, {}).value())});
            const PlainHexes world(generator->generate(1, StageIndex::Last));
            QVERIFY(std::ranges::none_of(world.map().warnings, [](const std::string& warning) {
                return warning.find("doesn't know") != std::string::npos;
            }));
            QCOMPARE(world.at("wonder", {0, 0}), "uluru");
            QCOMPARE(generator->explain(1, StageIndex::Last, {0, 0}).at(1).text, "2 food, 6 faith");
            QVERIFY(world.at("resource", {0, 2}) == "salt" && world.number("food", {0, 2}) == 2);
        }
    }

    void onlyTheScriptedTypesPlaceThem() {
        const auto placed = [](const std::vector<std::string>& settings) {
            const Project project = hexProject(settings);
            double count = 0;
            for (Seed seed = 1; seed <= 6; ++seed) {
                const Map map = hexMap(project, seed);
                for (const char* id :
                     {"wonder.lake_victoria", "wonder.uluru", "resource.salt", "resource.bison"}) {
                    count += hexMetric(project, map, id);
                }
                count += 1000 * hexMetric(project, map, "resource.porcelain");
            }
            return count;
        };
        QCOMPARE(placed({}), 0);
        QCOMPARE(placed({"type=continents", "expansions=false"}), 0);
        QVERIFY(placed({"type=continents"}) > 10 && placed({"type=continents"}) < 1000);
    }

    void aResourceFollowsTheEditsOfItsGrounds() {
        Project project = hexProject({"size=small"});
        const auto sheep = [&project] { return *findById(rulesOf(project).resources, "sheep"); };
        const std::string id = hexworld::freeGroundId(rulesOf(project), "Snow");
        QCOMPARE(id, "snow_2");
        project =
            project.with({hexworld::groundAdded(id, "Snow"), hexworld::depositAdded(sheep(), id)}).value();
        project = project.with({hexworld::depositMovedUp(project.sections(), sheep(), 1)}).value();
        QCOMPARE(rulesOf(project).grounds[sheep().deposits.front().ground].id, id);
        const PlainHexes world(hexMap(project, 1));
        int onFlatLand = 0;
        forEachTile(world.map().size, [&](Tile tile) {
            onFlatLand +=
                world.at("resource", tile) == "sheep" && world.at("elevation", tile) == "flat" ? 1 : 0;
        });
        QVERIFY(onFlatLand > 10);
    }
};

LW_TEST(HexAdditionsTest)

} // namespace lw::test

#include "hex_additions_test.moc"
