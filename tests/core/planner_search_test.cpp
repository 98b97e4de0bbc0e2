#include "core/base/ids.h"
#include "tests/core/plan_audit.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <fmt/format.h>

using namespace lw;
using namespace lw::test;

namespace {

/// Tries every choice of biomes and buildings for a basket of 3 wine and 1 sword, with apples as the only
/// food. What a choice delivers is worked out by hand, with no solver.
class BruteForce {
public:
    BruteForce(const planner::Planner& planner, const planner::Request& request)
        : loss_(request.loss), ration_(planner.project().realm().planning.ration),
          most_(planner.project().realm().villagesAt(request.rank)) {
        const village::Rules& rules = planner.project().village();
        std::array<std::size_t, 4> types{};
        std::ranges::transform(std::array{"vineyard", "iron_mine", "swordsmith", "orchard"}, types.begin(),
                               [&](const char* id) { return *indexOfId(rules.buildings, id, "building"); });
        const int side = request.buildings + 1;
        for (std::size_t biome = 0; biome < rules.biomes.size(); ++biome) {
            for (int code = 0; code < side * side * side * side; ++code) {
                const std::array counts{code % side, code / side % side, code / side / side % side,
                                        code / side / side / side};
                std::array<double, 4> made{};
                bool fits = counts[0] + counts[1] + counts[2] + counts[3] <= request.buildings;
                for (std::size_t type = 0; type < types.size(); ++type) {
                    fits &= counts[type] <= planner.ground(biome).capacity[types[type]];
                    made[type] = counts[type] * cyclesAnHour(rules, types[type], biome) *
                                 rules.buildings[types[type]].outputs.front().amount;
                }
                if (fits && std::ranges::count(request.without, biome) == 0) {
                    options_.push_back({made[0], made[1] / 2, made[2], made[3]});
                }
            }
        }
    }

    double best() {
        for (const Output& capital : options_) {
            chosen_ = {capital};
            extend(0);
        }
        return best_;
    }

private:
    /// An hour; iron is counted in the swords that it makes.
    struct Output {
        double wine;
        double iron;
        double smithing;
        double apples;
    };

    void extend(std::size_t first) {
        best_ = std::max(best_, delivered());
        for (std::size_t next = first; next < options_.size() && std::ssize(chosen_) < most_; ++next) {
            chosen_.push_back(options_[next]);
            extend(next);
            chosen_.pop_back();
        }
    }

    /// Smiths use their own village's iron first. The rest goes to the capital's idle smiths, then to others.
    double delivered() const {
        const double kept = 1 - loss_;
        double wine = 0;
        double swords = 0;
        double spareIron = 0;
        double spareApples = 0;
        std::array<double, 2> idle{};
        for (const Output& village : chosen_) {
            const bool capital = &village == chosen_.data();
            const double forged = std::min(village.iron, village.smithing);
            wine += village.wine * (capital ? 1 : kept);
            swords += forged * (capital ? 1 : kept);
            spareIron += (village.iron - forged) * kept;
            idle[capital ? 0 : 1] += village.smithing - forged;
            spareApples += (village.apples - ration_) * (village.apples > ration_ ? kept : 1);
        }
        const double atCapital = std::min(spareIron, idle[0]);
        swords += atCapital + std::min(spareIron - atCapital, idle[1]) * kept;
        return spareApples < 0 ? 0 : std::min(wine / 3, swords);
    }

    double loss_;
    double ration_;
    int most_;
    std::vector<Output> options_;
    std::vector<Output> chosen_;
    double best_ = 0;
};

} // namespace

class PlannerSearchTest : public QObject {
    Q_OBJECT

private slots:
    void equalsBruteForce_data() {
        QTest::addColumn<int>("rank");
        QTest::addColumn<int>("buildings");
        QTest::addColumn<double>("loss");
        QTest::addColumn<int>("ration");
        QTest::newRow("one village") << 1 << 9 << 0.1 << 100;
        QTest::newRow("more mines than fit") << 1 << 30 << 0.1 << 0;
        QTest::newRow("too few buildings") << 1 << 3 << 0.1 << 100;
        QTest::newRow("two villages") << 4 << 4 << 0.1 << 60;
        QTest::newRow("no loss") << 4 << 4 << 0.0 << 150;
        QTest::newRow("a heavy loss") << 4 << 5 << 0.6 << 30;
        QTest::newRow("nothing arrives") << 4 << 4 << 1.0 << 30;
        QTest::newRow("a second village doesn't pay") << 4 << 4 << 0.9 << 70;
        QTest::newRow("three villages") << 7 << 2 << 0.25 << 40;
    }

    void equalsBruteForce() {
        QFETCH(int, rank);
        QFETCH(int, buildings);
        QFETCH(double, loss);
        QFETCH(int, ration);
        const planner::Planner planner(
            projectWith({R"(realm.planning.baskets.growth.goods={"wine": 3, "swords": 1})",
                         R"(realm.planning.foods={"apples": true})", "realm.planning.variety=1",
                         fmt::format("realm.planning.ration={}", ration)}));
        // The Wildwood alone has so little room that shared ground would matter.
        const planner::Request request{.rank = rank, .buildings = buildings, .loss = loss, .without = {4}};
        const planner::Plan plan = *planner.plan(request);
        const double expected = BruteForce(planner, request).best();
        QCOMPARE(plan.ending, planner::Ending::Proven);
        QVERIFY2(std::abs(plan.basketsPerHour - expected) <= 2e-6 * expected,
                 fmt::format("{} against {}", plan.basketsPerHour, expected).c_str());
        QCOMPARE(plan.obstacle.has_value(), expected == 0);
        QCOMPARE(plan.found() ? faultsOf(planner, plan) : "", "");
    }

    void boostsAsBruteForceWould() {
        const planner::Planner planner(
            projectWith({R"(realm.planning.baskets.growth.goods={"bread": 1})", "realm.planning.ration=0"}));
        for (int buildings = 1; buildings <= 12; ++buildings) {
            // On the Plains. A bakery's cycle makes 3 bread, and 3 more with 1 flour; 4 wheat make 3 flour.
            double expected = 0;
            for (int farms = 0; farms < buildings; ++farms) {
                for (int mills = 0; farms + mills < buildings; ++mills) {
                    const double cycles = (buildings - farms - mills) * 1.3 * 3600 / 123;
                    const double flour = std::min(mills * 3.0 * 3600 / 123, farms * 3 * 1.35 * 3600 / 183);
                    expected = std::max(expected, 3 * cycles + 3 * std::min(cycles, flour));
                }
            }
            const planner::Plan plan = *planner.plan({.buildings = buildings});
            QVERIFY(std::abs(plan.basketsPerHour / expected - 1) < 2e-6);
            QCOMPARE(faultsOf(planner, plan), "");
        }
    }

    void everyPlanBalances() {
        const planner::Planner planner(Project::defaults());
        for (const int rank : {1, 7, 28}) {
            for (std::size_t basket = 0; basket < 3; ++basket) {
                planner::Request request = planner::defaultRequest(planner.project(), rank);
                request.basket = basket;
                request.loss = 0.15 * static_cast<double>(basket);
                QCOMPARE(faultsOf(planner, *planner.plan(request, {.steps = 2000})), "");
            }
        }
    }

    void aHigherRankNeverLowersTheOptimum() {
        // With the second terms a further village can't feed itself, and must be left unheld.
        for (const auto& [ration, loss] : {std::pair{"100", 0.1}, {"640", 0.95}}) {
            const planner::Planner planner(
                projectWith({R"(realm.planning.baskets.growth.goods={"pitch": 5, "swords": 1})",
                             R"(realm.planning.foods={"fish": true})", "realm.planning.variety=1",
                             std::string("realm.planning.ration=") + ration}));
            double before = 0;
            for (int rank = 1; rank <= 13; rank += 3) {
                const planner::Plan plan = *planner.plan({.rank = rank, .buildings = 8, .loss = loss});
                QCOMPARE(plan.ending, planner::Ending::Proven);
                QCOMPARE(faultsOf(planner, plan), "");
                QVERIFY(plan.basketsPerHour >= before * (1 - 2e-6));
                before = plan.basketsPerHour;
            }
        }
    }

    void aHigherRankNeverGivesAWorsePlanThoughItStopsEarly() {
        const planner::Planner planner(Project::defaults());
        for (const planner::Effort& effort : {planner::Effort{.steps = 600}, {.steps = 600, .gap = 0.3}}) {
            double before = 0;
            for (int rank = 1; rank <= 22; rank += 3) {
                const planner::Plan plan =
                    *planner.plan({.rank = rank, .buildings = 40, .loss = 0.8}, effort);
                QCOMPARE(faultsOf(planner, plan), "");
                QVERIFY2(plan.basketsPerHour >= before * (1 - 2e-6), std::to_string(rank).c_str());
                before = plan.basketsPerHour;
            }
        }
    }

    void anEarlyStopStatesAGapThatHolds() {
        const planner::Planner planner(Project::defaults());
        const planner::Request request = planner::defaultRequest(planner.project(), 10);
        const planner::Plan best = *planner.plan(request);
        QCOMPARE(best.ending, planner::Ending::Proven);
        QCOMPARE(best.gap(), 0);
        for (const auto& [effort, ending] :
             {std::pair{planner::Effort{.steps = 500}, planner::Ending::OutOfEffort},
              {planner::Effort{.gap = 0.05}, planner::Ending::CloseEnough}}) {
            const planner::Plan early = *planner.plan(request, effort);
            QCOMPARE(early.ending, ending);
            QCOMPARE(faultsOf(planner, early), "");
            QVERIFY(early.gap() > 0 && early.bound >= best.basketsPerHour);
            QVERIFY(early.basketsPerHour <= best.basketsPerHour * (1 + 2e-6));
        }
    }

    void aRealmTooLargeToSearchStillGetsAPlan() {
        const planner::Planner planner(projectWith({"realm.max_villages=30"}));
        const planner::Plan plan =
            *planner.plan(planner::defaultRequest(planner.project(), 1000), {.steps = 100});
        QCOMPARE(faultsOf(planner, plan), "");
        QVERIFY(plan.villages.size() == 30 && plan.gap() > 0);
    }

    void cancelKeepsTheBestSoFar() {
        const planner::Planner planner(Project::defaults());
        std::stop_source stop;
        const planner::Plan plan = *planner.plan(planner::defaultRequest(planner.project(), 28),
                                                 {.steps = 1'000'000'000, .stop = stop.get_token()},
                                                 [&](const planner::Plan& soFar, double) {
                                                     if (soFar.found()) {
                                                         stop.request_stop();
                                                     }
                                                 });
        QCOMPARE(plan.ending, planner::Ending::Cancelled);
        QCOMPARE(faultsOf(planner, plan), "");
        QVERIFY(plan.gap() > 0);
    }

    void badlyScaledNumbersGiveAProvenPlan() {
        const std::string building = "village.buildings.";
        const std::string wanted = "realm.planning.baskets.growth.goods.";
        for (const std::vector<std::string>& edits : std::vector<std::vector<std::string>>{
                 {building + "bakery.amount=0.001", building + R"(swordsmith.inputs={"wheat":0.001})"},
                 {building + "vineyard.amount=1000000", building + R"(brewery.inputs={"salt":1000000})",
                  wanted + "fish=0.001"},
                 {building + "pitch_rig.amount=1000000", building + "swordsmith.amount=1000000",
                  wanted + "charcoal=1000000", wanted + "bread=0.001"},
                 {building + "bakery.cycle_seconds=1000000", building + "windmill.amount=1000000",
                  building + "hop_garden.amount=1000000", building + "woodcutter.amount=0.001",
                  building + "iron_mine.cycle_seconds=1000000", wanted + "wheat=1000000",
                  wanted + "meat=0.001"}}) {
            const planner::Planner planner(projectWith(edits));
            const planner::Plan plan = *planner.plan(planner::defaultRequest(planner.project(), 1));
            QVERIFY2(plan.ending == planner::Ending::Proven, edits.front().c_str());
            QCOMPARE(faultsOf(planner, plan), "");
        }
    }

    void extremeNumbersGiveAnAnswer() {
        for (const char* edit :
             {"realm.planning.baskets.growth.goods.wine=1000000",
              "realm.planning.baskets.growth.goods.wine=0.001",
              "village.buildings.swordsmith.inputs.iron=1000000",
              "village.buildings.vineyard.cycle_seconds=1000000",
              "village.buildings.woodcutter.amount=1000000", "village.buildings.bakery.boost.factor=100"}) {
            const planner::Planner planner(projectWith({edit}));
            const planner::Plan plan =
                *planner.plan(planner::defaultRequest(planner.project(), 4), {.steps = 1000});
            QVERIFY2(faultsOf(planner, plan).isEmpty(), qPrintable(edit + (": " + faultsOf(planner, plan))));
        }
    }
};

LW_TEST(PlannerSearchTest)
#include "planner_search_test.moc"
