#include "core/planner/list_bound.h"
#include "tests/core/plan_audit.h"
#include "tests/support/large_projects.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <fmt/format.h>

#include <thread>

using namespace lw;
using namespace lw::test;

/// Projects with too many biomes for pooled programs alone.
class PlannerScaleTest : public QObject {
    Q_OBJECT

private slots:
    void ranksListsAsTryingEachWould_data() {
        QTest::addColumn<std::size_t>("basket");
        QTest::addColumn<int>("buildings");
        QTest::addColumn<double>("loss");
        QTest::newRow("growth") << std::size_t{0} << 14 << 0.1;
        QTest::newRow("war, with a heavy loss") << std::size_t{1} << 16 << 0.5;
        QTest::newRow("a feast, whose goods are foods") << std::size_t{2} << 10 << 0.0;
    }

    /// A plan with every village pinned is searched without any list's bound.
    void ranksListsAsTryingEachWould() {
        QFETCH(std::size_t, basket);
        QFETCH(int, buildings);
        QFETCH(double, loss);
        const planner::Planner planner(largeProject(11, 30));
        const planner::Request request{.rank = 4, .basket = basket, .buildings = buildings, .loss = loss};
        const planner::Problem problem = planner.problemFor(request);
        for (const bool divisible : {true, false}) {
            const planner::Effort effort{.steps = 1'000'000, .divisible = divisible};
            planner::ListBound bounds(problem, divisible);
            double best = 0;
            for (std::size_t one = 0; one < problem.places.size(); ++one) {
                for (std::size_t other = 0; other <= one; ++other) {
                    planner::Request pinned = request;
                    pinned.pins = {{one}, {other}};
                    const double exact = searchBest(planner.problemFor(pinned), effort).best.basketsPerHour;
                    const double bound = std::max(bounds.of({one, other}, planner::leastDelivery),
                                                  bounds.of({other, one}, planner::leastDelivery));
                    QVERIFY2(bound / problem.scale >= exact * (1 - 1e-6) && bounds.ofAny() >= bound * 0.999,
                             fmt::format("{} and {}", one, other).c_str());
                    best = std::max(best, exact);
                }
            }
            const planner::SearchState found = searchBest(problem, effort);
            QCOMPARE(found.ending, planner::Ending::Proven);
            QVERIFY(best > 0 && std::abs(found.best.basketsPerHour / best - 1) < 2e-6);
        }
    }

    void twentyBiomesArePlannedWithinTwoPercent() {
        const planner::Planner planner(threeTimesProject());
        const planner::Request request = planner::defaultRequest(planner.project(), 10);
        const planner::Plan plan = *planner.plan(request);
        QCOMPARE(faultsOf(planner, plan), "");
        QVERIFY(plan.gap() < 0.02);
        QVERIFY(planner.plan(request, {.steps = 400})->bound >= plan.basketsPerHour);
    }

    void pinsAndLeftOutBiomesHoldAmongMany() {
        const planner::Planner planner(largeProject(16, 30));
        for (const int rank : {7, 28}) {
            planner::Request request = planner::defaultRequest(planner.project(), rank);
            request.pins = {{2}, {15, 7, "here"}};
            request.without = {3, 5};
            const planner::Plan plan = *planner.plan(request, {.steps = 3000});
            QCOMPARE(faultsOf(planner, plan), "");
            QCOMPARE(std::ranges::count(plan.villages, true, &planner::Village::pinned), 2);
            QCOMPARE(plan.villagesIn(3) + plan.villagesIn(5), 0);
        }
    }

    void anImpossibleBasketIsExplainedAmongMany() {
        const planner::Planner planner(largeProject(16, 30));
        for (const auto& [buildings, reason] : {std::pair{1, "can't be fed"}, {5, "takes more buildings"}}) {
            const planner::Plan plan = *planner.plan({.rank = 4, .buildings = buildings});
            QVERIFY(plan.obstacle);
            LW_VERIFY_CONTAINS(plan.obstacle->reason.c_str(), reason);
        }
    }

    /// The pauses fall into different stages. How soon a stop is heeded is a benchmark.
    void aStoppedPlanEndsAsCancelled() {
        const Project project = tenTimesProject();
        const auto endingOf = [](int milliseconds, const auto& plan) {
            planner::Ending ending = planner::Ending::Running;
            std::jthread thread([&](const std::stop_token& stop) { ending = plan(stop)->ending; });
            std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
            thread.request_stop();
            thread.join();
            return ending;
        };
        const auto fromScratch = [&](const std::stop_token& stop) {
            return planner::Planner(project, stop).plan(planner::defaultRequest(project, 10));
        };
        QCOMPARE(endingOf(50, fromScratch), planner::Ending::Cancelled);

        const planner::Planner planner(project);
        for (const auto& [rank, milliseconds] : {std::pair{10, 100}, {10, 3000}, {28, 300}}) {
            const planner::Request request = planner::defaultRequest(project, rank);
            const auto atLength = [&](const std::stop_token& stop) {
                return planner.plan(request, {.steps = 1'000'000, .stop = stop});
            };
            QCOMPARE(endingOf(milliseconds, atLength), planner::Ending::Cancelled);
        }
    }
};

LW_TEST(PlannerScaleTest)
#include "planner_scale_test.moc"
