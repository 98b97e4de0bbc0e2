#include "core/base/seed.h"
#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QtTest>
#include <nlohmann/json.hpp>

#include <csignal>

using namespace lw;
using namespace lw::test;

namespace {

/// One basket, which nobody eats from, and two ranks: small enough to study in a moment.
QStringList smallRealm(const QString& goods) {
    return {"--set", R"(realm.planning.baskets={"only": {"name": "Only", "goods": )" + goods + "}}",
            "--set", "realm.planning.ration=0",
            "--set", R"(realm.ranks={"a": {"name": "A", "rank": 4}, "b": {"name": "B", "rank": 7}})"};
}

} // namespace

class PlanCommandTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheDefaultPlan() {
        const Json plan = runCli({"plan", "--rank", "10", "--format", "json"}).json();
        QVERIFY(plan["status"] == "optimal" && plan["gap"] == 0 && plan["villages"].size() == 4);
        QVERIFY(!plan["flows"].empty() && !plan["limits"].empty() && !plan["assumed"].empty());
        const Finished text = runCli({"plan", "--rank", "4", "--basket", "Feast"});
        QCOMPARE(text.status, 0);
        for (const char* part :
             {"Rank 4 (Freeman)", "the capital", "Sent an hour", "What limits it", "assumed values"}) {
            LW_VERIFY_CONTAINS(text.out, part);
        }
    }

    void aDiffCanShowWhatBecomesOfThePlan() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("old.landwright");
        QCOMPARE(runCli(QStringList{"new", file, "--set", "realm.planning.buildings=5"} +
                        smallRealm(R"({"iron": 10})"))
                     .status,
                 0);
        const Json diff =
            runCli({"diff", file, "--project", file, "--set", "village.biomes.mountains.productivity.iron=1",
                    "--rank", "1", "--format", "json"})
                .json();
        // Five mines, first at the Mountains' 1.9 and then at the Highlands' 1.3.
        const double neutral = 5.0 * 3 * 3600 / 143 / 10;
        QVERIFY(std::abs(diff["baskets"].at(0)["from"].get<double>() - 1.9 * neutral) < 1e-6);
        QVERIFY(std::abs(diff["baskets"].at(0)["to"].get<double>() - 1.3 * neutral) < 1e-6);
        QVERIFY(diff["held_biomes"].at(0)["from"] == "mountains" &&
                diff["held_biomes"].at(0)["to"] == "highlands");
    }

    void movesGoodsAtALoss() {
        // Five mines in each of two Mountains villages, at the published 143.5 iron an hour.
        const Json plan = runCli(QStringList{"plan", "--rank", "4", "--buildings", "5", "--loss", "0.2",
                                             "--format", "json"} +
                                 smallRealm(R"({"iron": 10})"))
                              .json();
        const double village = 5 * 1.9 * 3 * 3600 / 143;
        QVERIFY(std::abs(plan["baskets_per_hour"].get<double>() - 1.8 * village / 10) < 1e-6);
        QVERIFY(plan["villages"][1]["biome"] == "mountains" &&
                plan["villages"][1]["buildings"]["iron_mine"] == 5);
        const Json& flow = plan["flows"].at(0);
        QVERIFY(flow["good"] == "iron" && flow["from"] == 1 && flow["to"] == 0);
        QVERIFY(std::abs(flow["per_hour"].get<double>() - village) < 1e-6);
    }

    void statesTheGapOfAnEarlyStop() {
        const Finished early = runCli({"plan", "--rank", "28", "--effort", "0.05"});
        QCOMPARE(early.status, 0);
        LW_VERIFY_CONTAINS(early.out, "Stopped early, with a gap of ");
    }

    void holdsASiteWithItsOwnMap() {
        const Json world = runCli({"map", "classic", "--seed", "7", "--format", "json"}).json();
        const Json settlement =
            *std::ranges::find_if(world["markers"], [](const Json& each) { return each["type"] == "site"; });
        const QString id = QString::fromStdString(settlement["id"]);
        const Json plan = runCli(QStringList{"plan", "--rank", "1", "--site", id, "--buildings", "500",
                                             "--format", "json"} +
                                 smallRealm(R"({"stone": 1})"))
                              .json();
        const Json map = runCli({"map", "village", "--biome", QString::fromStdString(settlement["biome"]),
                                 "--village-id", id, "--format", "json"})
                             .json();
        const Json& village = plan["villages"].at(0);
        QVERIFY(village["biome"] == settlement["biome"] && village["seed"] == settlement["seed"]);
        QVERIFY(village["buildings"]["quarry"] == map["metrics"]["capacity.quarry"]);
        // The editor keeps only a picked site's id.
        QVERIFY(settlement["seed"] == std::to_string(fnv1a(id.toStdString())));
    }

    void anImpossibleBasketExitsWithOne() {
        const Finished run = runCli({"plan", "--rank", "1", "--pin", "plains", "--format", "json"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.json()["impossible"]["good"] == "pitch" && run.json()["villages"].empty());
    }

    void refusesBadInput() {
        for (const auto& [words, message] : std::vector<std::pair<QString, const char*>>{
                 {"plan", "--rank: is required"},
                 {"plan --rank 0", "--rank"},
                 {"plan --rank 4 --loss 1.5", "--loss"},
                 {"plan --rank 4 --basket fest", "feast"},
                 {"plan --rank 1 --pin plains,fenland", "allows only 1"},
                 {"plan --rank 4 --without tundra", "vinelands"},
                 {"plan --rank 4 --site oakford", "no village id"},
                 {"plan --rank 4 --site classic-7-0-0", "classic-7-"},
                 {"chart radar --loss 0.2 -o radar.png", "charts of the realm"}}) {
            const Finished run = runCli(words.split(' '));
            QCOMPARE(run.status, 2);
            LW_VERIFY_CONTAINS(run.errors, message);
        }
    }

    void notesNeverFailACheck() {
        const Finished run = runCli(QStringList{"check", "--strict", "--set", "checks={}", "--set",
                                                "village.biomes.plains.productivity.pitch=1"} +
                                    smallRealm(R"({"wine": 1})"));
        QCOMPARE(run.status, 0);
        LW_VERIFY_CONTAINS(run.out,
                           "note: village.biomes.fenland.productivity: Fenland is never worth holding");
        LW_VERIFY_CONTAINS(run.out, "Vinelands is always required");
    }

    void aCheckCanLeaveOutTheStudy() {
        const Finished run = runCli(QStringList{"check", "--no-study"} + smallRealm(R"({"wine": 1})"));
        QCOMPARE(run.status, 0);
        LW_VERIFY_CONTAINS(run.out, "can never apply");
        LW_VERIFY_CONTAINS(run.out, "pass  Most Plains maps have iron");
        QVERIFY(!run.out.contains("worth holding"));
    }

    void interruptingKeepsThePlanSoFar() {
        QProcess plan;
        plan.start(PROGRAM_DIR "/landwright-cli",
                   {"plan", "--rank", "28", "--effort", "10000", "--format", "json"});
        QVERIFY(!plan.waitForFinished(3000));
        kill(static_cast<pid_t>(plan.processId()), SIGINT);
        QVERIFY(plan.waitForFinished());
        QCOMPARE(plan.exitCode(), 130);
        QVERIFY(Json::parse(plan.readAllStandardOutput().toStdString())["status"] == "cancelled");
    }

    void drawsThePlanAndTheStudy() {
        const QTemporaryDir folder;
        const QStringList small = smallRealm(R"({"wine": 1, "iron": 2})");
        QCOMPARE(runCli(QStringList{"plan", "--rank", "4", "-o", "plan.svg"} + small, folder.path()).status,
                 0);
        LW_VERIFY_CONTAINS(contentsOf(folder.filePath("plan.svg")), "Iron Mine");
        QCOMPARE(runCli(QStringList{"chart", "realm-held", "-o", "held.svg"} + small, folder.path()).status,
                 0);
        LW_VERIFY_CONTAINS(contentsOf(folder.filePath("held.svg")),
                           "How often each biome is in the best plan");
        QCOMPARE(runCli(QStringList{"chart", "realm-lost", "--size", "640x360", "-o", "lost.png"} + small,
                        folder.path())
                     .status,
                 0);
        QCOMPARE(QImage(folder.filePath("lost.png")).size(), QSize(640, 360));
    }
};

LW_TEST(PlanCommandTest)
#include "plan_command_test.moc"
