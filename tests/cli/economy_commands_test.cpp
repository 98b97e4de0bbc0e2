#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

#include <map>

namespace lw::test {

class EconomyCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString blank_ = folder_.filePath("blank.landwright");

private slots:
    void initTestCase() { QCOMPARE(runCli({"new", blank_, "--template", "blank"}).status, 0); }

    void aBlankProjectListsNothing() {
        for (const char* table :
             {"goods", "biomes", "buildings", "multipliers", "modifiers", "ranks", "spawns"}) {
            QCOMPARE(runCli({"table", table, "--project", blank_, "--format", "json"}).json(),
                     Json::object());
        }
        QCOMPARE(runCli({"check", "--strict", "--project", blank_}).status, 0);
    }

    void commandsSayWhatToAddFirst() {
        for (const QString command :
             {"plan --rank 1", "rate mill --biome neutral", "map village", "survey village",
              "chart production -o chart.png", "report -o report.html", "export"}) {
            const Finished run = runCli(command.split(' ') << "--project" << blank_, folder_.path());
            QCOMPARE(run.status, 2);
            LW_VERIFY_CONTAINS(run.errors, "the project has no biomes yet");
        }
    }

    void ratesComeByTheMinuteOrTheDay() {
        const auto iron = [](const char* period) {
            return runCli({"rate", "iron_mine", "--biome", "neutral", "--haul", "0", "--modifier", "iron=2",
                           "--modifier", "stone=9", "--per", period, "--format", "json"})
                .json()["output"]["iron"]
                .get<double>();
        };
        QCOMPARE(iron("minute"), 2 * 3 * 60.0 / 140);
        QCOMPARE(iron("day"), 2 * 3 * 86400.0 / 140);
        LW_VERIFY_CONTAINS(runCli({"table", "rates", "--per", "day"}).out, "Output a day");
        LW_VERIFY_CONTAINS(runCli({"table", "rates", "--per", "week"}).errors, "Valid: minute, hour, day");
    }

    void aPlanAsCsvBalances() {
        const Finished run = runCli({"plan", "--rank", "4", "--buildings", "20", "--format", "csv", "--set",
                                     "village.buildings.woodcutter.workers=2", "--workers", "6"});
        QCOMPARE(run.status, 0);
        std::map<QString, double> left;
        std::map<QString, int> workers;
        for (const QString& line : run.out.trimmed().split('\n').mid(1)) {
            const QStringList cells = line.split(',');
            QCOMPARE(cells.size(), 10);
            left[cells[0] + cells[7]] +=
                (cells[6] == "makes" || cells[6] == "receives" ? 1 : -1) * cells[8].toDouble();
            workers[cells[0]] += cells[5].toInt();
        }
        QVERIFY(left.size() > 10);
        for (const auto& [place, amount] : left) {
            QVERIFY2(std::abs(amount) < 1e-4, qPrintable(place));
        }
        QCOMPARE(std::max(workers.begin()->second, workers.rbegin()->second), 6);
    }
};

LW_TEST(EconomyCommandsTest)

} // namespace lw::test

#include "economy_commands_test.moc"
