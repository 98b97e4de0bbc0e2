#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QtTest>

#include <nlohmann/json.hpp>
#include <sys/resource.h>

using namespace lw;
using namespace lw::test;

class BalanceCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString project_ = folder_.filePath("game.landwright");
    const QString sheet_ = folder_.filePath("sheet.csv");
    const QByteArray original_ = QByteArray::fromStdString(Project::defaults().text());

private slots:
    void init() {
        putFile(project_, original_);
        putFile(sheet_, "Good,Mountains\nIron,2.1\n");
    }

    void importSavesTheTableAndNothingElse() {
        QStringList command{"import",   "multipliers", sheet_,  "--project",           project_,
                            "--format", "json",        "--set", "realm.max_villages=3"};
        QCOMPARE(formatJsonLine(runCli(command + QStringList{"--dry-run"}).json()["changes"]),
                 R"([{"path": "village.biomes.mountains.productivity.iron", "from": 1.9, "to": 2.1}])");
        QCOMPARE(contentsOf(project_), original_);
        QCOMPARE(runCli(command).status, 0);
        QCOMPARE(contentsOf(project_).toStdString(),
                 projectWith({"village.biomes.mountains.productivity.iron=2.1"}).text());
    }

    void aBadTableIsRefusedWhole() {
        putFile(sheet_, "Good,Mountains\nStone,2\nIron,some\n");
        const Finished run = runCli({"import", "multipliers", sheet_, "--project", project_});
        QCOMPARE(run.status, 2);
        LW_VERIFY_CONTAINS(run.errors, "line 3, column 2");
        QCOMPARE(contentsOf(project_), original_);
    }

    void aKillHalfwayThroughASaveLeavesTheOldFile() {
        QProcess process;
        // The system kills a process whose file grows past this limit.
        process.setChildProcessModifier([] {
            const rlimit fileSize{4096, 4096};
            const rlimit coreSize{0, 0};
            setrlimit(RLIMIT_FSIZE, &fileSize);
            setrlimit(RLIMIT_CORE, &coreSize);
        });
        process.start(PROGRAM_DIR "/landwright-cli",
                      {"import", "multipliers", sheet_, "--project", project_});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(contentsOf(project_), original_);
    }

    void diffReportsCellsAndTheirEffects() {
        const QString after = folder_.filePath("after.landwright");
        runCli({"new", after, "--set", "village.biomes.highlands.productivity.iron=2", "--set",
                "village.biomes.riverlands.terrain.pitch=0"});
        const Json diff = runCli({"diff", project_, after, "--format", "json"}).json();
        QCOMPARE(diff["changes"].size(), 2U);
        QCOMPARE(diff["rates"][0]["to"].get<double>(), 2.0 * 3 * 3600 / 143);
        QVERIFY(diff["rates"][1]["to"].is_null());
        QCOMPARE(diff["clumps"][0]["to"].get<int>(), 0);
        QCOMPARE(formatJsonLine(diff["best_biomes"]),
                 R"([{"good": "iron", "from": "mountains", "to": "highlands"}])");
        QCOMPARE(runCli({"diff", after, after}).out, "No changes.\n");
    }

    void everyChartHonoursTheModifierSetAndTheBaseline() {
        for (const QString name :
             {"production", "goods", "radar", "spread", "haul", "factors", "chain", "scores"}) {
            const auto draw = [&](const QStringList& more) {
                const QString file = folder_.filePath("chart.png");
                const QStringList common{"chart",  name,      "--biome",
                                         "plains", "--good",  "bread",
                                         "--size", "600x400", "-o",
                                         file,     "--set",   "village.biomes.plains.productivity.bread=2"};
                // The top holds the subtitle, which would differ even if the marks didn't.
                return runCli(common + more).status == 0
                           ? QImage(file).copy(0, name == "chain" ? 0 : 90, 600, 310)
                           : QImage();
            };
            const QImage plain = draw({});
            for (const QImage& other :
                 {draw({"--modifier-set", "hard_winter"}), draw({"--baseline", project_})}) {
                QVERIFY2(!plain.isNull() && !other.isNull() && other != plain, qPrintable(name));
            }
        }
    }
};

LW_TEST(BalanceCommandsTest)
#include "balance_commands_test.moc"
