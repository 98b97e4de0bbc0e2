#include "tests/cli/program.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class TuningCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished run(const QStringList& words) const { return runCli(words, folder_.path()); }

private slots:
    void tablesHaveStrengthAndPrices() {
        const Json strength = run({"table", "strength", "--format", "json"}).json();
        double sum = 0;
        for (const Json& row : strength) {
            sum += row["strength"].get<double>();
        }
        QVERIFY(std::abs(sum - 7) < 1e-9);
        QCOMPARE(strength["fenland"]["assumed"][0], "strength");
        const Json value = run({"value", "strength(fenland)", "--format", "json"}).json();
        QVERIFY(value["value"] == strength["fenland"]["strength"] && value["assumed"] == true);
        const Json prices = run({"table", "prices", "--format", "json"}).json();
        QVERIFY(prices["charcoal"]["price"] > prices["wood"]["price"] && prices["gold"]["price"].is_null());
        QCOMPARE(run({"table", "margins", "--format", "json"}).json()["bakery"]["profit"], 0);
    }

    void checkListsOutliersApart() {
        QCOMPARE(run({"check", "--format", "json"}).json()["strength_findings"].size(), 2);
    }

    void sensitivityListsTheMostEffectFirst() {
        const Json found = run({"sensitivity", "rate(iron_mine, mountains)", "--format", "json"}).json();
        const double rate = 3 * 1.9 * 3600 / 143;
        QVERIFY(std::abs(found["value"].get<double>() - rate) < 1e-9);
        QCOMPARE(found["effects"].size(), 4);
        QCOMPARE(found["effects"][0]["path"], "village.biomes.mountains.productivity.iron");
        QVERIFY(std::abs(found["effects"][0]["effect"].get<double>() - rate / 10) < 1e-9);
        QVERIFY(std::abs(found["effects"][2]["effect"].get<double>() - rate * (143.0 / 157 - 1)) < 1e-9);
        QCOMPARE(found["effects"][3]["assumed"], true);
        QCOMPARE(run({"sensitivity", "rate(iron_mine, mountain)"}).status, 2);
    }

    void figuresCarryTheirCommands() {
        for (const QStringList& words : {QStringList{"chart", "strength"},
                                         {"chart", "prices"},
                                         {"chart", "payback"},
                                         {"sensitivity", "spread(iron)"}}) {
            QCOMPARE(run(words + QStringList{"-o", "figure.svg"}).status, 0);
            LW_VERIFY_CONTAINS(contentsOf(folder_.filePath("figure.svg")), words.back());
        }
        LW_VERIFY_CONTAINS(run({"chart", "strength", "--haul", "5", "-o", "no.png"}).errors,
                           "takes the real haul");
    }

    void tuneWritesAProjectThatMeetsTheGoal() {
        const QString goal = "max(rate(iron, biome)) <= 90";
        QCOMPARE(run({"tune", "--goal", goal, "--step", "0.1", "-o", "tuned.landwright"}).status, 0);
        QCOMPARE(run({"value", goal, "--project", "tuned.landwright"}).out, "true\n");
        QCOMPARE(run({"diff", "tuned.landwright", "--format", "json"}).json()["changes"].size(), 2);
        QCOMPARE(run({"check", "--no-study", "--project", "tuned.landwright"}).status, 0);
    }

    void anUnreachableGoalExitsOneWithTheNearest() {
        const Finished tuned =
            run({"tune", "--goal", "rate(iron_mine, mountains) >= 200", "-o", "nearest.landwright"});
        QCOMPARE(tuned.status, 1);
        LW_VERIFY_CONTAINS(tuned.out, "Mountain mines stay under 150");
        QCOMPARE(run({"value", "multiplier(iron, mountains)", "--project", "nearest.landwright"}).out,
                 "1.95\n");
    }

    void aBadRequestWritesNothing() {
        for (const QStringList& words :
             {QStringList{}, {"--goal", "strength(plains) >"}, {"--even", "0.05", "--lock", "nowhere"}}) {
            QCOMPARE(run(QStringList{"tune", "-o", "bad.landwright"} + words).status, 2);
        }
        QVERIFY(!QFile::exists(folder_.filePath("bad.landwright")));
    }

    void aPlanCanTakeTheRealHaul() {
        const Json real =
            run({"plan", "--rank", "1", "--basket", "feast", "--real-haul", "--format", "json"}).json();
        QCOMPARE(real["real_haul"], true);
        QCOMPARE(real["baskets_per_hour"],
                 run({"value", "baskets(feast, 1, real_haul=1)", "--format", "json"}).json()["value"]);
        QVERIFY(real["baskets_per_hour"] !=
                run({"value", "baskets(feast, 1)", "--format", "json"}).json()["value"]);
    }
};

LW_TEST(TuningCommandsTest)

} // namespace lw::test

#include "tuning_commands_test.moc"
