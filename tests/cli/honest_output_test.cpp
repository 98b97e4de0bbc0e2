#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

using namespace lw;
using namespace lw::test;

class HonestOutputTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString project_ = folder_.filePath("game.landwright");

private slots:
    void everyLoadWarnsOfASlip() {
        Json json = Project::defaults().json();
        json["village"]["buildings"]["iron_mine"]["site"] = {{"count", {"iron"}}, {"at_lest", 1}};
        putFile(project_, formatJson(json).c_str());
        for (const QStringList& command :
             {QStringList{"value", "1", "--project", project_},
              {"diff", project_},
              {"value", "1", "--set",
               R"(village.buildings.iron_mine.site={"count": ["iron"], "at_lest": 1})"}}) {
            const Finished run = runCli(command);
            QCOMPARE(run.status, 0);
            QVERIFY2(run.errors.startsWith("warning: ") && run.errors.count("iron_mine.site.at_lest") == 1,
                     qPrintable(run.errors));
        }
        QCOMPARE(runCli({"value", "1", "--project", SOURCE_DIR "/tests/data/format-1.landwright"}).errors,
                 "");
    }

    void aProjectThatIsNotUnicodeSaysWhatWasAssumed() {
        putFile(project_,
                QByteArray::fromStdString(Project::defaults().text()).replace("Fenland", "F\xE9nland"));
        const Finished run = runCli({"table", "biomes", "--project", project_});
        LW_VERIFY_CONTAINS(run.out, "Fénland");
        LW_VERIFY_CONTAINS(run.errors, "Windows-1252 is assumed");
    }

    void aStepsFunnelIsThatOfTheBiome() {
        const auto tilesLeft = [](const QString& biome) {
            const Finished run =
                runCli({"funnel", "village", "iron", "--biome", biome, "--set",
                        R"(village.biomes.fenland.steps.iron.where={"centre": {"from": 10, "within": 18}})"});
            return run.out;
        };
        // A square of 37 tiles less one of 19.
        QVERIFY(tilesLeft("fenland").contains(QRegularExpression("1,?008")));
        QVERIFY(tilesLeft("plains").contains(QRegularExpression("2,?015")) &&
                !tilesLeft("plains").contains("008"));
    }

    void aSweepTakesASettingThatTheProjectLeavesOut() {
        const Finished run = runCli({"sweep", "village", "--metrics", "iron", "--seeds", "1..50", "--vary",
                                     "village.biomes.mountains.steps.iron.count=0,1"});
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        LW_VERIFY_CONTAINS(run.out, "Mountain");
        // One disc of radius 2.
        QVERIFY2(run.out.contains(QRegularExpression(R"(\n *1 .* 13\b)")), qPrintable(run.out));
    }

    void aPageSaysThatItIsATie() {
        const QString page = folder_.filePath("page.md");
        putFile(page, "Swords: <!-- landwright: value best_biome(swords) --><!-- /landwright -->\n");
        QCOMPARE(runCli({"docs", page}).status, 0);
        LW_VERIFY_CONTAINS(contentsOf(page), "-->a tie between all 7 biomes<!--");
        const Json value = runCli({"value", "best_biome(swords)", "--format", "json"}).json();
        QVERIFY(value["value"] == "tie: all" && value["tie"].size() == 7);
    }

    void aGeneratedMapSaysThatItLacksItsPaint() {
        const QStringList painted{"--set",
                                  R"(village.layouts.camp={"name": "Camp", "biome": "fenland", "seed": "7",
                                                                    "buildings": [], "paint": ["3~"]})"};
        const auto remarks = [&](const QStringList& map) {
            return runCli(QStringList{"map", "village"} + map + painted).errors;
        };
        LW_VERIFY_CONTAINS(remarks({"--biome", "fenland", "--seed", "7"}),
                           "3 painted tiles on this map, which are left out; --layout camp");
        QCOMPARE(remarks({"--biome", "fenland", "--seed", "8"}), "");
        QCOMPARE(remarks({"--layout", "camp"}), "");
    }
};

LW_TEST(HonestOutputTest)
#include "honest_output_test.moc"
