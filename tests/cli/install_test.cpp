#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::test {

/// Installs into a folder of its own, and builds tests/game against that alone.
class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString prefix_ = folder_.filePath("prefix");
    const QString game_ = folder_.filePath("game/game");

    /// What the command printed. One that fails, fails the test.
    QString outputOf(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool done = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit &&
                          process.exitCode() == 0;
        QString output = process.readAll();
        QTest::qVerify(done, qPrintable(program), qPrintable(output), __FILE__, __LINE__);
        return output;
    }

private slots:
    void initTestCase() {
        outputOf(CMAKE_PROGRAM, {"--install", BUILD_DIR, "--prefix", prefix_});
        const QString game = SOURCE_DIR "/tests/game";
        outputOf(CMAKE_PROGRAM,
                 {"-S", game, "-B", "game", "-G", CMAKE_GENERATOR, "-DCMAKE_PREFIX_PATH=" + prefix_,
                  QString("-DCMAKE_CXX_COMPILER=") + COMPILER,
                  QString("-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror ") + COMPILER_FLAGS});
        outputOf(CMAKE_PROGRAM, {"--build", "game"});
    }

    void oneHeaderIsInstalledWithTheDesktopFilesAndTheManual() {
        QStringList headers;
        for (QDirIterator files(prefix_, {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            headers << QDir(prefix_).relativeFilePath(files.next());
        }
        QCOMPARE(headers, QStringList{"include/landwright/landwright.h"});
        for (const char* file : {"applications/landwright.desktop", "mime/packages/landwright.xml",
                                 "icons/hicolor/scalable/apps/landwright.svg", "doc/landwright/README.md",
                                 "doc/landwright/docs/command-line.md"}) {
            QVERIFY2(QFile::exists(prefix_ + "/share/" + file), file);
        }
    }

    void bothProgramsRunFromThere() {
        outputOf(prefix_ + "/bin/landwright", {"--screenshot", "window.png", "--window", "1280x720"});
        QCOMPARE(QImage(folder_.filePath("window.png")).size(), QSize(1280, 720));
        QCOMPARE(outputOf(prefix_ + "/bin/landwright-cli", {"value", "spread(iron)"}), "3.8\n");
    }

    void theGameNeedsNeitherQtNorGlpk() {
        const QString libraries = outputOf("ldd", {game_});
        LW_VERIFY_CONTAINS(libraries, prefix_);
        QVERIFY2(!libraries.contains("libQt") && !libraries.contains("libglpk"), qPrintable(libraries));
    }

    void theGameGetsTheSourcesRates() {
        const QString output = outputOf(game_, {});
        for (const char* line : {"7 biomes", "iron 143.497\n", "factor biome 1.9\n", "researched 151.049\n",
                                 "swordsmith uses 23.7624\n", "pitch its maps have no pitch\n"}) {
            LW_VERIFY_CONTAINS(output, line);
        }
    }

    void theGameGetsByProductsUpkeepWorkersAndCosts() {
        const QString project = folder_.filePath("costs.landwright");
        QStringList arguments{"new", project};
        for (const char* value :
             {"iron_mine.amount=2", "iron_mine.cycle_seconds=60", "iron_mine.by_products.stone=1",
              "iron_mine.workers=3", "iron_mine.upkeep.wood=4", R"(iron_mine.build_cost={"wood":7})",
              "iron_mine.build_seconds=90", "pitch_rig.workers=5", "pitch_rig.upkeep.wood=1",
              R"(pitch_rig.build_cost={"stone":6})", "pitch_rig.build_seconds=30"}) {
            arguments << "--set" << QString("village.buildings.") + value;
        }
        QCOMPARE(runCli(arguments).status, 0);
        const QString output = outputOf(folder_.filePath("game/economy"), {project});
        for (const char* line :
             {"iron_mine: makes iron=120 stone=60; upkeep wood=4; costs wood=7; 3 workers; 90 s\n",
              "with less stone: makes iron=120 stone=30; upkeep wood=4; costs wood=7; 3 workers; 90 s\n",
              "on the plains: makes; upkeep; costs stone=6; 5 workers; 30 s\n",
              "refused: unknown good \"granite\""}) {
            LW_VERIFY_CONTAINS(output, line);
        }
    }

    void theGameGetsTheMapsThatTheEditorShows() {
        const QString project = folder_.filePath("wet.landwright");
        QCOMPARE(runCli({"new", project, "--set", "village.biomes.fenland.terrain.water=0.2"}).status, 0);
        // Some editors add a byte-order mark.
        putFile(project, "\xEF\xBB\xBF" + contentsOf(project));
        const QString output = outputOf(game_, {project});
        const Finished village = runCli({"map", "village", "--project", project, "--biome", "fenland",
                                         "--village-id", "Ashford", "--format", "csv"});
        QCOMPARE(village.out.count('\n'), 48);
        LW_VERIFY_CONTAINS(output, QString(village.out).remove('\r'));
        for (const auto& [kind, size] : {std::pair{"classic", "80x50 squares wrapping, 4000 cells"},
                                         {"hex", "80x52 hexes wrapping, 4160 cells"}}) {
            const Json markers = runCli({"map", kind, "--seed", "7", "--format", "json"}).json()["markers"];
            const auto site = std::find_if(markers.begin(), markers.end(),
                                           [](const Json& marker) { return marker["type"] == "site"; });
            QVERIFY(site != markers.end());
            LW_VERIFY_CONTAINS(output,
                               QString::fromStdString(fmt::format(
                                   "world {}\nsite {} {} {} {}\n", size, site->value("x", -1),
                                   site->value("y", -1), site->value("biome", ""), site->value("seed", ""))));
        }
    }

    void badInputIsAnErrorWithItsPlace() {
        LW_VERIFY_CONTAINS(outputOf(game_, {}), "refused: format: is missing");
        LW_VERIFY_CONTAINS(outputOf(game_, {"absent.landwright"}),
                           "refused: absent.landwright: can't be read");
    }
};

LW_TEST(InstallTest)

} // namespace lw::test

#include "install_test.moc"
