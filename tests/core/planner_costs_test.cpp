#include "core/base/ids.h"
#include "core/planner/words.h"
#include "core/project/entries.h"
#include "tests/core/plan_audit.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>

namespace lw::test {
namespace {

/// A mine gives stone besides iron, and all but the woodcutter are kept up with wood. Gold is only a bill.
Project costlyProject(int moreBiomes = 0) {
    const std::string at = "village.buildings.";
    Project project = projectWith(
        {R"(realm.planning.baskets.growth.goods={"wine": 1, "stone": 3, "iron": 2})",
         "realm.planning.ration=0", at + "iron_mine.by_products.stone=2", at + "iron_mine.workers=3",
         at + "quarry.workers=2", at + "vineyard.workers=1", at + "woodcutter.workers=1",
         at + "iron_mine.upkeep.wood=30", at + "quarry.upkeep.wood=10", at + "vineyard.upkeep.wood=5",
         at + "vineyard.upkeep.gold=7", "village.placement.civic.hall.workers=1",
         "village.placement.civic.hall.upkeep.wood=20"});
    for (int copy = 0; copy < moreBiomes; ++copy) {
        const std::string id = fmt::format("copy_{}", copy);
        project = *project.with(
            *duplicateEntry(project, EntryKind::Biome, project.village().biomes[copy].id, {id, id}));
        project = *project.with(
            {Edit::setNumber(JsonPath("village.biomes") / id / "productivity.stone", 0.5 + 0.5 * copy)});
    }
    return project;
}

/// An hour, in one village.
struct NetOutput {
    double wine = 0;
    double stone = 0;
    double iron = 0;
    double wood = 0;
};

std::vector<NetOutput> everyCostlyVillage(const planner::Planner& planner, const planner::Request& request) {
    const village::Rules& rules = planner.project().village();
    const int side = request.buildings + 1;
    std::vector<NetOutput> villages;
    for (std::size_t biome = 0; biome < rules.biomes.size(); ++biome) {
        const auto times = [&](const char* good) {
            return rules.biomes[biome].productivity[*indexOfId(rules.goods, good, "good")];
        };
        const auto room = [&](const char* id) {
            return planner.ground(biome).capacity[*indexOfId(rules.buildings, id, "building")];
        };
        const std::array capacity{room("iron_mine"), room("quarry"), room("vineyard"), room("woodcutter")};
        for (int code = 0; code < side * side * side * side; ++code) {
            const std::array counts{code % side, code / side % side, code / side / side % side,
                                    code / side / side / side};
            const auto [mines, quarries, vineyards, cutters] = counts;
            if (mines + quarries + vineyards + cutters <= request.buildings &&
                1 + 3 * mines + 2 * quarries + vineyards + cutters <= request.workers.value_or(1000) &&
                std::ranges::equal(counts, capacity, std::less_equal())) {
                villages.push_back({vineyards * 2 * 3600.0 / 243 * times("wine"),
                                    (mines * 2 * 3600.0 / 143 + quarries * 4 * 3600.0 / 133) * times("stone"),
                                    mines * 3 * 3600.0 / 143 * times("iron"),
                                    cutters * 4 * 3600.0 / 93 * times("wood") - 30 * mines - 10 * quarries -
                                        5 * vineyards - 20});
            }
        }
    }
    return villages;
}

/// Of one village or two, worked out with no solver.
double bestOfCostlyVillages(const std::vector<NetOutput>& villages, bool two, double kept) {
    const auto sendable = [kept](double net) { return net > 0 ? net * kept : net; };
    double best = 0;
    for (const NetOutput& capital : villages) {
        const auto tryWith = [&](const NetOutput& other) {
            if (sendable(capital.wood) + sendable(other.wood) >= 0) {
                best = std::max(best, std::min({capital.wine + kept * other.wine,
                                                (capital.stone + kept * other.stone) / 3,
                                                (capital.iron + kept * other.iron) / 2}));
            }
        };
        tryWith({});
        if (two) {
            std::ranges::for_each(villages, tryWith);
        }
    }
    return best;
}

} // namespace

class PlannerCostsTest : public QObject {
    Q_OBJECT

    const planner::Planner few_{costlyProject()};

private slots:
    void equalsBruteForce_data() {
        QTest::addColumn<int>("rank");
        QTest::addColumn<int>("buildings");
        QTest::addColumn<int>("workers");
        QTest::addColumn<double>("loss");
        QTest::addColumn<int>("moreBiomes");
        QTest::newRow("one village") << 1 << 9 << 0 << 0.1 << 0;
        QTest::newRow("workers decide") << 1 << 9 << 11 << 0.1 << 0;
        QTest::newRow("too few workers") << 1 << 9 << 5 << 0.1 << 0;
        QTest::newRow("two villages") << 4 << 4 << 0 << 0.1 << 0;
        QTest::newRow("two with few workers") << 4 << 5 << 7 << 0.3 << 0;
        QTest::newRow("so many biomes that lists are ranked") << 4 << 4 << 8 << 0.1 << 5;
        QTest::newRow("the same without a limit") << 4 << 3 << 0 << 0.2 << 5;
    }

    void equalsBruteForce() {
        QFETCH(int, rank);
        QFETCH(int, buildings);
        QFETCH(int, workers);
        QFETCH(double, loss);
        QFETCH(int, moreBiomes);
        const planner::Planner planner = moreBiomes > 0 ? planner::Planner(costlyProject(moreBiomes)) : few_;
        const planner::Request request{.rank = rank,
                                       .buildings = buildings,
                                       .loss = loss,
                                       .workers = workers > 0 ? std::optional(workers) : std::nullopt};
        const planner::Plan plan = *planner.plan(request);
        const double expected =
            bestOfCostlyVillages(everyCostlyVillage(planner, request), rank > 1, 1 - loss);
        QCOMPARE(plan.ending, planner::Ending::Proven);
        QVERIFY2(std::abs(plan.basketsPerHour - expected) <= 2e-6 * expected,
                 fmt::format("{} against {}", plan.basketsPerHour, expected).c_str());
        QCOMPARE(plan.obstacle.has_value(), expected == 0);
        QCOMPARE(plan.found() ? faultsOf(planner, plan) : "", "");
    }

    void workersAreNamedAsTheLimitOrTheObstacle() {
        const planner::Plan plan = *few_.plan({.buildings = 40, .workers = 11});
        QCOMPARE(std::ranges::count(plan.limits, planner::Limit::Kind::Workers, &planner::Limit::kind), 1);
        const auto verdictWith = [&](int workers) {
            return QString::fromStdString(
                verdictText(few_.project().village(), *few_.plan({.buildings = 40, .workers = workers})));
        };
        LW_VERIFY_CONTAINS(verdictWith(5), "takes more workers");
        LW_VERIFY_CONTAINS(verdictWith(3), "Iron Mine needs 3 workers, and a village has 2 to spare");
    }
};

LW_TEST(PlannerCostsTest)

} // namespace lw::test

#include "planner_costs_test.moc"
