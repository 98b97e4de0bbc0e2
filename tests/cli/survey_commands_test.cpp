#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

#include <csignal>

namespace lw::test {

class SurveyCommandsTest : public QObject {
    Q_OBJECT

    static Finished cli(const QString& line, const QString& folder = {}) {
        return runCli(QProcess::splitCommand(line), folder);
    }

private slots:
    void statisticsAgreeWithTheSeedsAndTheMap() {
        const QString survey = "survey village --seeds 1..200 --metrics trees,distance.iron --format ";
        const QStringList lines = cli(survey + "csv").out.trimmed().split('\n');
        QCOMPARE(lines.size(), 201);
        QCOMPARE(lines[0], "seed,trees,distance.iron");
        std::vector<int> trees;
        int missing = 0;
        for (const QString& line : lines.mid(1)) {
            trees.push_back(line.section(',', 1, 1).toInt());
            missing += line.endsWith(',') ? 1 : 0;
        }
        QVERIFY(cli("map village --seed 7 --format json").json()["metrics"]["trees"] == trees[6]);
        std::ranges::sort(trees);
        const Json json = cli(survey + "json").json();
        QVERIFY(json["count"] == 200 && json["metrics"]["trees"]["p5"] == trees[9] &&
                json["metrics"]["trees"]["p50"] == trees[99]);
        QVERIFY(missing > 0 && json["metrics"]["distance.iron"]["missing"] == missing);
        QVERIFY(cli("survey village --seeds 1..9 --format json")
                    .json()["metrics"]["distance.pitch"]["mean"]
                    .is_null());
        QCOMPARE(cli("survey village --seeds 1..9000 --format csv --threads 1").out,
                 cli("survey village --seeds 1..9000 --format csv --threads 6").out);
    }

    void aListIsTakenWhereverARangeIs() {
        const QString meadow = "survey village --metrics meadow --format csv --seeds ";
        const QStringList all = cli(meadow + "1..99").out.split('\n');
        QCOMPARE(cli(meadow + "5,17,98..99").out.trimmed().split('\n'),
                 (QStringList{all[0], all[5], all[17], all[98], all[99]}));
        QVERIFY(cli("search village --seeds 5,17,90..99 --where grass>0 --limit 1 --format json")
                    .json()["remaining"] == "17,90..99");
        const QString sheet = cli("map village --seeds 5,17,90..91 --format svg --style flat").out;
        QVERIFY(sheet.contains("Seed 17") && sheet.contains("Seed 91") && !sheet.contains("Seed 6"));
        LW_VERIFY_CONTAINS(sheet, "--seeds=5,17,90..91");
    }

    void aSweepIsASurveyForEachSetting() {
        const QString iron = "village.biomes.mountains.terrain.iron";
        const QString sweep =
            "sweep village --seeds 1..40 --metrics iron --vary " + iron + "=0..0.04 --step 0.02 --format ";
        const Json json = cli(sweep + "json").json();
        QVERIFY(json["count"] == 40 && json["points"].size() == 3 && json["points"][1]["value"] == 0.02);
        QVERIFY(json["points"][1]["metrics"] ==
                cli("survey village --biome mountains --seeds 1..40 --metrics iron --format json --set " +
                    iron + "=0.02")
                    .json()["metrics"]);
        QCOMPARE(cli(sweep + "csv").out.section('\n', 0, 1),
                 "value,metric,mean,min,p5,p25,p50,p75,p95,max,missing\n0,iron,0,0,0,0,0,0,0,0,0");
        LW_VERIFY_CONTAINS(cli(sweep + "svg").out, "Middle half");
        LW_VERIFY_CONTAINS(cli(sweep + "text --biome plains").errors, "makes no difference");
        const Finished refused =
            cli("sweep village --seeds 1..4 --metrics iron --vary village.buildings.quarry.width=0..2");
        QCOMPARE(refused.status, 2);
        LW_VERIFY_CONTAINS(refused.errors, "--vary at 0");
    }

    void aScatterNamesTheMapsOfItsCells() {
        const QString scatter = "scatter village --metrics iron,distance.iron --seeds ";
        const Json json = cli(scatter + "1..300 --format json").json();
        const Json noIron = cli("search village --seeds 1..300 --where iron==0 --format json").json();
        const Json& cell = json["cells"][0];
        QVERIFY(cell["x"] == 0 && cell["y"].is_null() && cell["maps"] == noIron["matched"]);
        QVERIFY(cell["seeds"][0] == noIron["seeds"][0]);
        LW_VERIFY_CONTAINS(cli(scatter + "1..300 --format svg").out, "No value");
        LW_VERIFY_CONTAINS(cli(scatter + "0..1000000").errors, "at most 1,000,000");
        LW_VERIFY_CONTAINS(cli("scatter village --metrics iron --seeds 1..9").errors,
                           "two different metrics");
    }

    void picturesAndHeatMaps() {
        const QTemporaryDir folder;
        QCOMPARE(
            cli("survey village --seeds 1..99 --all-biomes --metrics iron -o a.png", folder.path()).status,
            0);
        QCOMPARE(QImage(folder.filePath("a.png")).width(), 1200);
        const QStringList rows =
            cli("survey village --seeds 1..99 --heat grass --format csv").out.trimmed().split('\n');
        QCOMPARE(rows.size(), 48);
        QCOMPARE(rows[24].section(',', 24, 24), "1");
        QVERIFY(rows[0].section(',', 0, 0).toDouble() < 0.9);
    }

    void searchSaysWhichConditionIsTooStrict() {
        const Json found =
            cli(R"(search village --seeds 1..5000 --where "iron == 0" --limit 3 --format json)").json();
        QCOMPARE(found["seeds"].size(), 3);
        QCOMPARE(found["seeds"][2].get<std::string>(), found["scanned"].dump());
        const QString strict = R"(search village --seeds 1..500 --where "trees > 0 and pitch > 0")";
        QCOMPARE(cli(strict).status, 1);
        LW_VERIFY_CONTAINS(cli(strict).errors, R"(no map passes "pitch > 0")");
        QVERIFY(cli(strict + " --format json").json()["conditions"][0]["passed"] == 500);
        const Json ranked = cli("search village --seeds 1..500 --lowest trees --format json").json();
        QVERIFY(ranked["values"][0] ==
                cli("survey village --seeds 1..500 --format json").json()["metrics"]["trees"]["min"]);
    }

    void interruptingKeepsWhatWasFound() {
        QProcess search;
        search.start(PROGRAM_DIR "/landwright-cli",
                     {"search", "village", "--seeds", "1..9000000000000", "--where", "iron == 0"});
        QVERIFY(search.waitForReadyRead());
        kill(static_cast<pid_t>(search.processId()), SIGINT);
        QVERIFY(search.waitForFinished());
        QCOMPARE(search.exitCode(), 130);
        LW_VERIFY_CONTAINS(search.readAllStandardError(), "To go on, use --seeds ");
    }

    void badInputWritesNothing() {
        const QTemporaryDir folder;
        for (const char* line :
             {"survey village --seeds 9..1", "survey village", "survey village --seeds 1..9 --metrics irn",
              "search village --seeds 1..9 --where iron>", "search village --seeds 1..9"}) {
            const Finished run = cli(line + QString(" -o out.csv"), folder.path());
            QVERIFY2(run.status == 2 && run.out.isEmpty() && QDir(folder.path()).isEmpty(), line);
        }
        LW_VERIFY_CONTAINS(cli("survey village --seeds 1..9000000000000 -o no/out.csv").errors,
                           "can't be written");
    }

    void checkGuardsTheBalance() {
        QCOMPARE(cli("check").status, 0);
        QCOMPARE(cli("check --strict").status, 1);
        const Finished barren = cli("check --set village.biomes.plains.terrain.iron=0 --format json");
        QCOMPARE(barren.status, 1);
        QVERIFY(barren.json()["checks"][0]["share"] == 0 &&
                barren.json()["checks"][0]["failing_seeds"][0] == "1");
        const Finished rich = cli("check --set village.biomes.mountains.productivity.iron=2.1");
        QCOMPARE(rich.status, 1);
        LW_VERIFY_CONTAINS(rich.out, "rate(iron_mine, mountains) is 158.601");
    }

    void valuePrintsOneFigure() {
        QCOMPARE(cli("value rate(iron_mine,mountains) --decimals 1").out, "143.5\n");
        QVERIFY(cli("value best_biome(iron) --format json").json()["value"] == "mountains");
        QCOMPARE(cli("value spread(irn)").status, 2);
    }
};

LW_TEST(SurveyCommandsTest)

} // namespace lw::test

#include "survey_commands_test.moc"
