#include "core/planner/alternatives.h"
#include "tests/core/plan_audit.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class PlannerAlternativesTest : public QObject {
    Q_OBJECT

    const planner::Planner planner_{projectWith(
        {R"(realm.planning.baskets.growth.goods={"iron": 2, "wine": 1})", "realm.planning.ration=0"})};

private slots:
    void aTiedCapitalStaysWhereItIs() {
        // With no loss, either village is as good a capital as the other.
        for (int buildings = 6; buildings <= 14; ++buildings) {
            const planner::Plan plan = *planner_.plan({.rank = 4, .buildings = buildings, .loss = 0});
            QCOMPARE(faultsOf(planner_, plan), "");
            QVERIFY(plan.villages.at(0).place.biome <= plan.villages.at(1).place.biome);
        }
    }

    void aLeadOfAHairNeedNotMoveTheCapital() {
        const planner::Planner planner(Project::defaults());
        planner::Request request = planner::defaultRequest(planner.project(), 10);
        const planner::Pin usual = planner.plan(request)->villages.front().place;
        ++request.buildings;
        const planner::Plan best = *planner.plan(request);
        QVERIFY(best.villages.front().place != usual);
        planner::Plan plan = best;
        steadyCapital(plan, planner, 1e-5);
        QCOMPARE(plan.basketsPerHour, best.basketsPerHour);
        steadyCapital(plan, planner, planner::usualSteadiness);
        QVERIFY(plan.villages.front().place == usual && plan.ending == planner::Ending::Steadied);
        QVERIFY(plan.gap() <= 0.001 && plan.runnersUp.at(0).basketsPerHour == best.basketsPerHour);
        QCOMPARE(faultsOf(planner, plan), "");
    }

    void runnersUpAreWhatThoseVillagesDeliver() {
        planner::Request request{.rank = 1, .buildings = 9, .loss = 0.1};
        planner::Plan plan = *planner_.plan(request);
        addRunnersUp(plan, planner_, 3);
        QCOMPARE(plan.runnersUp.size(), 3U);
        request.without = {plan.villages.front().place.biome};
        for (const planner::RunnerUp& other : plan.runnersUp) {
            const planner::Plan next = *planner_.plan(request);
            QVERIFY(other.proven && std::abs(other.basketsPerHour / next.basketsPerHour - 1) < 2e-6);
            request.without.push_back(other.villages.front().biome);
        }
    }

    void runnersUpKeepWhatIsPinned() {
        planner::Plan plan =
            *planner_.plan({.rank = 4, .buildings = 9, .loss = 0.1, .pins = {{0}}, .without = {3}});
        addRunnersUp(plan, planner_, 10);
        QVERIFY(plan.runnersUp.size() > 3);
        for (const planner::RunnerUp& other : plan.runnersUp) {
            QVERIFY(std::ranges::count(other.villages, 0U, &planner::Pin::biome) > 0);
            QCOMPARE(std::ranges::count(other.villages, 3U, &planner::Pin::biome), 0);
            QVERIFY(other.basketsPerHour <= plan.basketsPerHour * (1 + 2e-6));
        }
    }
};

LW_TEST(PlannerAlternativesTest)

} // namespace lw::test

#include "planner_alternatives_test.moc"
