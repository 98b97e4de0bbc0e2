#include "core/io/files/files.h"
#include "core/survey/scan.h"
#include "tests/cli/program.h"
#include "tests/support/mock_game.h"
#include "tests/support/needs.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class GameGeneratorCommandsTest : public QObject {
    Q_OBJECT

    static Finished withGame(const MockGame& game, const QString& words, const QString& mode = "good") {
        return runCli(QProcess::splitCommand(words) + QStringList{"--generator", game.command(mode)},
                      game.path("."));
    }

    static QString gameCode() {
        return R"(export function generateVillage(biome: string, seed: bigint, size: number,
                                                  terrain: Record<string, number>): string[][] {
                      if (biome === "fenland") throw new Error("no fens yet");
                      const row = (y: number) => new Array<string>(size).fill(
                          BigInt(y) < seed % 10n ? "water" : y === size - 1 && terrain.trees > 0 ? "trees" : "grass");
                      return Array.from({ length: size }, (_, y) => row(y));
                  })";
    }

private slots:
    void mapSendsTheRequestAndShowsTheAnswer() {
        const MockGame game;
        const Json map = withGame(game, "map village --seed 17 --format json --set village.generator.size=40 "
                                        "--set village.biomes.plains.terrain.trees=0.15")
                             .json();
        QCOMPARE(map["metrics"]["trees"].get<int>(), 3 * 40);
        QCOMPARE(map["metrics"]["iron"].get<int>(), 4 * 7);
        QCOMPARE(map["layers"]["terrain"][39][6].get<std::string>(), "iron");
        QCOMPARE(map["layers"]["terrain"][6][39].get<std::string>(), "grass");
        QVERIFY(map["markers"].empty() && !map["metrics"].contains("clipped.iron"));
        QCOMPARE(game.requests().size(), 1);
        const Json request = Json::parse(game.requests().front().toStdString());
        QCOMPARE(request["biome"].dump() + request["seed"].dump() + request["village_id"].dump(),
                 R"("plains""17"null)");
        QCOMPARE(request["terrain"]["meadow"].get<double>(), 0.35);

        QCOMPARE(
            withGame(game, "map village --village-id foobar --set village.biomes.plains.game_id=open-plains")
                .status,
            0);
        // A published test vector of FNV-1a.
        QVERIFY(game.requests().back().contains(
            R"("open-plains", "seed": "9625390261332436968", "village_id": "foobar")"));
    }

    void idsOfItsOwnNeedAMeaning() {
        const MockGame game;
        QVERIFY(withGame(game, "map village", "numbers").errors.contains("the id '3', which has no terrain"));
        const QString tiles = " --tile 70=iron --tile 1..9=trees --tile *=grass";
        for (const QString words : {"map village --format csv", "survey village --seeds 1..5 --format csv"}) {
            const Finished mapped = withGame(game, words + tiles, "numbers");
            QCOMPARE(mapped.status, 0);
            QCOMPARE(mapped.out, withGame(game, words).out);
        }
    }

    void surveysKeepAProcessACore() {
        const MockGame game;
        const Json survey =
            withGame(game,
                     "survey village --seeds 1..200 --metrics iron --threads 16 --beside-model --format json")
                .json();
        QCOMPARE(survey["metrics"]["iron"]["mean"].get<double>(), 4 * 4.5);
        QCOMPARE(game.requests().size(), 200);
        QVERIFY(game.started() <= availableThreads());
        QCOMPARE(game.running(), 0);
        const Json model =
            runCli({"survey", "village", "--seeds", "1..200", "--metrics", "iron", "--format", "json"})
                .json();
        QVERIFY(survey["model"] == model);
    }

    void everyCommandGetsItsMaps_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("expected");
        QTest::newRow("search") << "search village --seeds 1..30 --where iron==36 --format csv"
                                << "9\n19\n29\n";
        QTest::newRow("sweep")
            << "sweep village --vary village.biomes.plains.terrain.trees=0..0.5 --metrics trees "
               "--seeds 1..2 --format csv"
            << ",480,";
        QTest::newRow("heat") << "survey village --seeds 0..9 --heat iron --format csv"
                              << "0.9,0.8,0.7,";
        QTest::newRow("overlay") << "map village --seed 10 --overlay iron_mine --legend --format svg"
                                 << "no site for the Iron";
        QTest::newRow("sheet") << "map village --sheet biomes --format svg --style flat"
                               << "</svg>";
        QTest::newRow("plan") << "plan --rank 1 --format json"
                              << "{";
    }

    void everyCommandGetsItsMaps() {
        QFETCH(QString, words);
        QFETCH(QString, expected);
        const MockGame game;
        const Finished ran = withGame(game, words);
        QVERIFY2(ran.out.contains(expected), qPrintable(ran.errors + ran.out.left(600)));
        QVERIFY(!game.requests().isEmpty());
    }

    void aBaselineHasTheGamesMapsToo() {
        const MockGame game;
        // The report runs the checks, whose 30,000 maps would take the game long.
        QCOMPARE(runCli({"new", "p.json", "--set", "checks={}"}, game.path(".")).status, 0);
        const Finished report = withGame(game, "report --project p.json --baseline p.json --rank 1");
        QCOMPARE(report.status, 0);
        QVERIFY(report.out.contains("Nothing differs from p.json") && !report.out.contains("<del"));
        QVERIFY(report.out.contains("Villages are from the game"));
    }

    void aFailureIsNamed_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("dies") << "die"
                              << QStringList{"plains with seed 3", "ended with status 1",
                                             "Error: no river fits"};
        QTest::newRow("hangs") << "hang"
                               << QStringList{"no answer within 4 seconds", "\n  loading the atlas"};
        QTest::newRow("rubbish") << "rubbish" << QStringList{"'Welcome to Fiefdom 2.0'", "standard error"};
        QTest::newRow("floods") << "flood" << QStringList{"more than 4 MB", "'xxx"};
        QTest::newRow("floods its errors")
            << "chatter" << QStringList{"no answer within", "last words:\n  xxx"};
        QTest::newRow("answers twice") << "twice" << QStringList{"more than one line"};
        QTest::newRow("refuses") << "refuse" << QStringList{"refused: no such biome"};
    }

    void aFailureIsNamed() {
        QFETCH(QString, mode);
        QFETCH(QStringList, expected);
        const MockGame game;
        const bool waits = mode == "hang" || mode == "chatter";
        const Finished ran = withGame(game,
                                      QString("survey village --seeds 1..500 --threads 64 -o out.csv "
                                              "--generator-timeout %1")
                                          .arg(waits ? 4 : 60),
                                      mode);
        QCOMPARE(ran.status, 2);
        for (const QString& words : expected) {
            QVERIFY2(ran.errors.contains(words), qPrintable(ran.errors));
        }
        QVERIFY(ran.errors.size() < 3000 && !QFile::exists(game.path("out.csv")));
        QTRY_COMPARE(game.running(), 0);
    }

    void noChildOutlivesAKill() {
        const MockGame game;
        QProcess cli;
        cli.start(PROGRAM_DIR "/landwright-cli",
                  {"map", "village", "--generator-timeout", "100", "--generator", game.command("hang")});
        // The program, and a child of its own. Neither ends with its input.
        QTRY_COMPARE_WITH_TIMEOUT(game.running(), 2, 60'000);
        cli.kill();
        cli.waitForFinished();
        QTRY_COMPARE(game.running(), 0);
    }

    void thereIsNoShell() {
        const MockGame game;
        const QString folder = game.path(".");
        QCOMPARE(
            runCli({"map", "village", "--generator", game.command() + " ; touch a > b $(touch c)"}, folder)
                .status,
            0);
        QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList{"game log"});
        QVERIFY(runCli({"map", "village", "--generator", "no-such-game"}).errors.contains("no program"));
        QVERIFY(runCli({"map", "village", "--generator", "./gone"}).errors.contains("gone: No such file"));
    }

    void projectsAndPagesRunNothing() {
        const MockGame game;
        const QString folder = game.path(".");
        const Json section{{"command", game.command().toStdString()}};
        QCOMPARE(runCli({"new", "p.landwright", "--set",
                         "game_generator=" + QString::fromStdString(section.dump())},
                        folder)
                     .status,
                 0);
        const Finished own = runCli({"map", "village", "--project", "p.landwright"}, folder);
        QCOMPARE(own.out, runCli({"map", "village"}).out);
        QVERIFY(own.errors.contains("runs only if --generator is given"));

        const auto writePage = [&](const QString& mark) {
            QVERIFY(
                io::writeFile(game.path("page.md"),
                              ("<!-- landwright: " + mark + " -->\n<!-- /landwright -->\n").toStdString()));
        };
        writePage("map village --generator \"" + game.command() + '"');
        QVERIFY(runCli({"docs", "page.md"}, folder).errors.contains("a page can't run a program"));
        writePage("map village --project p.landwright -o map.svg");
        QCOMPARE(runCli({"docs", "page.md"}, folder).status, 0);
        QCOMPARE(game.started(), 0);

        QCOMPARE(withGame(game, "docs page.md").status, 0);
        QCOMPARE(game.requests().size(), 1);
        QCOMPARE(withGame(game, "docs page.md --check").status, 0);
        QVERIFY(runCli({"docs", "page.md"}, folder).errors.contains("is from the game's generator"));
    }

    void theManualsAdapterWorks() {
        LW_NEEDS(TypeScript);
        const MockGame game;
        const QString manual =
            QString::fromStdString(io::readFile(SOURCE_DIR "/docs/game-generator.md").value());
        const std::pair<const char*, QString> files[] = {
            {"adapter.ts", manual.section("```ts\n", 1).section("```", 0, 0)},
            {"villages.ts", gameCode()},
            {"node.d.ts", R"(declare module "node:readline" {
                                 function createInterface(options: { input: unknown }):
                                     { on(event: "line", listener: (line: string) => void): void };
                             }
                             declare const process: { stdin: unknown; stdout: { write(text: string): void } };)"}};
        for (const auto& [name, code] : files) {
            QVERIFY(io::writeFile(game.path(name), code.toStdString()));
        }
        QCOMPARE(
            QProcess::execute("tsc", {"--strict", "--target", "es2020", "--module", "commonjs", "--typeRoots",
                                      game.path("none"), game.path("adapter.ts"), game.path("node.d.ts")}),
            0);
        const QStringList words{
            "map",      "village", "--seed",      "18446744073709551613",
            "--format", "json",    "--generator", QStandardPaths::findExecutable("node") + " adapter.js"};
        const Json metrics = runCli(words, game.path(".")).json()["metrics"];
        QCOMPARE(metrics["water"].get<int>(), 3 * 48);
        QCOMPARE(metrics["trees"].get<int>(), 48);
        QVERIFY(
            runCli(words + QStringList{"--biome", "fenland"}, game.path(".")).errors.contains("no fens yet"));
    }
};

LW_TEST(GameGeneratorCommandsTest)

} // namespace lw::test

#include "game_generator_test.moc"
