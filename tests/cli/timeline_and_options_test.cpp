#include "core/io/files/files.h"
#include "core/project/options.h"
#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

using namespace lw;
using namespace lw::test;

class TimelineAndOptionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString file_ = folder_.filePath("game.landwright");
    const QString iron_ = "village.biomes.mountains.productivity.iron";

    Finished onFile(const QStringList& words) const {
        return runCli(words + QStringList{"--project", file_});
    }

private slots:
    void init() {
        const Project main =
            projectWith({R"(checks={"cap": {"name": "Cap", "guard": "multiplier(iron, mountains) < 2"}})"});
        const Project richer = main.with({*Edit::parse(iron_.toStdString() + "=3.8"),
                                          *Edit::parse("village.biomes.plains.terrain.water=0")})
                                   .value();
        putFile(file_, saveOption(main, {"a", "A"}, richer)->text().c_str());
    }

    void aCommandTakesAnOptionAndSetGoesOnTop() {
        QCOMPARE(onFile({"value", iron_}).out, "1.9\n");
        QCOMPARE(onFile({"value", iron_, "--option", "a"}).out, "3.8\n");
        QCOMPARE(onFile({"value", iron_, "--option", "a", "--set", iron_ + "=5"}).out, "5\n");
        const Finished unknown = onFile({"value", iron_, "--option", "b"});
        QCOMPARE(unknown.status, 2);
        LW_VERIFY_CONTAINS(unknown.errors, "--option");
    }

    void anImportIntoAnOptionLeavesTheMainProject() {
        putFile(folder_.filePath("sheet.csv"), "Good,Plains\nWood,7\n");
        QCOMPARE(onFile({"import", "multipliers", folder_.filePath("sheet.csv"), "--option", "a"}).status, 0);
        const QString wood = "village.biomes.plains.productivity.wood";
        QCOMPARE(onFile({"value", wood, "--option", "a"}).out, "7\n");
        QCOMPARE(onFile({"value", iron_, "--option", "a"}).out, "3.8\n");
        QCOMPARE(onFile({"value", wood}).out, runCli({"value", wood}).out);
    }

    void tuningInPlaceKeepsTheMainProjectAndItsOptions() {
        const auto tuneTo = [&](const QString& least, const QString& option) {
            return onFile({"tune", "--goal", "multiplier(wood, highlands) >= " + least, "--vary",
                           "highlands.productivity.wood", "--any-character", "--option", option, "-o", file_})
                .status;
        };
        const QString wood = "village.biomes.highlands.productivity.wood";
        QCOMPARE(tuneTo("3", "a"), 0);
        QCOMPARE(onFile({"value", wood, "--option", "a"}).out, "3\n");
        QCOMPARE(onFile({"value", wood}).out, runCli({"value", wood}).out);
        QCOMPARE(onFile({"value", iron_}).out, "1.9\n");

        QCOMPARE(tuneTo("2", "main"), 0);
        QCOMPARE(onFile({"value", wood}).out, "2\n");
        QCOMPARE(onFile({"value", wood, "--option", "a"}).out, "3\n");
    }

    void aSavedMapGoesToTheOption() {
        const QString map = folder_.filePath("village.csv");
        QCOMPARE(runCli({"map", "village", "-o", map}).status, 0);
        QCOMPARE(onFile({"map", "village", "--from", map, "--save", "--option", "a"}).status, 0);
        QCOMPARE(onFile({"map", "village", "--layout", "layout_1", "--option", "a"}).status, 0);
        QCOMPARE(onFile({"map", "village", "--layout", "layout_1"}).status, 2);
    }

    void aPageTakesTimelinesAndSensitivities() {
        const QString page = folder_.filePath("page.md");
        putFile(page,
                "<!-- landwright: simulate --until 'wood >= 99' -o stocks.svg -->\n<!-- /landwright -->\n\n"
                "<!-- landwright: sensitivity 'spread(iron)' -o moves.svg -->\n<!-- /landwright -->\n");
        QCOMPARE(onFile({"docs", page}).status, 0);
        LW_VERIFY_CONTAINS(contentsOf(page), "](stocks.svg)");
        LW_VERIFY_CONTAINS(contentsOf(page), "](moves.svg)");
    }

    void compareGivesWhatEachOptionGivesAlone() {
        const Json table = onFile({"compare", "--rank", "1", "--rate", "iron_mine", "--metrics", "water",
                                   "--seeds", "1..20", "--format", "json"})
                               .json();
        QCOMPARE(table["rate.iron_mine.mountains"]["main"].get<double>(), 1.9 * 3 * 3600 / 143);
        QCOMPARE(table["rate.iron_mine.mountains"]["a"].get<double>(), 3.8 * 3 * 3600 / 143);
        QCOMPARE(table["checks.cap"]["main"], "passes");
        QCOMPARE(table["checks.cap"]["a"], "fails");
        QVERIFY(table["metric.water.plains"]["a"] < table["metric.water.plains"]["main"]);
        QCOMPARE(table["strength.mountains"]["a"].get<double>(),
                 onFile({"value", "strength(mountains)", "--option", "a", "--format", "json"})
                     .json()["value"]
                     .get<double>());
        QVERIFY(table["strength.mountains"]["a"] > table["strength.mountains"]["main"]);
        QCOMPARE(onFile({"compare", "--rate", "iron_mne"}).status, 2);
    }

    void simulateReachesItsTargetOrSaysWhyNot() {
        const Json reached =
            runCli({"simulate", "--biome", "mountains", "--until", "swords >= 100", "--format", "json"})
                .json();
        QCOMPARE(reached["reached"], true);
        QVERIFY(std::abs(reached["stock"]["swords"].get<double>() - 100) < 1e-6);
        QVERIFY(reached["built"].back()["at_hours"] < reached["hours"]);

        const Finished stalled =
            runCli({"simulate", "--until", "swords >= 100", "--order", "swordsmith", "--stock", "stone=0"});
        QCOMPARE(stalled.status, 1);
        LW_VERIFY_CONTAINS(stalled.out, "for lack of Stone");
        LW_VERIFY_CONTAINS(runCli({"simulate", "--until", "sword >= 1"}).errors, "swords");
        QCOMPARE(runCli({"simulate", "--until", "wood >= 99", "--seeds", "1..3", "--format", "json"})
                     .json()
                     .size(),
                 7U);
    }
};

LW_TEST(TimelineAndOptionsTest)
#include "timeline_and_options_test.moc"
