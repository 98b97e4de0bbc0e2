#include "core/balance/timeline/timeline.h"
#include "core/base/ids.h"
#include "core/base/random.h"
#include "core/economy/ledger.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/project/entries.h"
#include "core/project/founding.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>

using namespace lw;
using namespace lw::test;

class TimelineTest : public QObject {
    Q_OBJECT

    static std::size_t good(const Project& project, std::string_view id) {
        return indexOfId(project.village().goods, id, "good").value();
    }

    static timeline::Question question(const Project& project, const std::string& until,
                                       const std::string& order) {
        timeline::Question asked{timeline::StockTarget::parse(until, project.village()).value(),
                                 foundingOf(project).stock};
        if (!order.empty()) {
            asked.order.emplace();
            for (const std::string& id : split(order, ' ')) {
                asked.order->push_back(indexOfId(project.village().buildings, id, "building").value());
            }
        }
        return asked;
    }

    static timeline::Answer answer(const Project& project, const std::string& until,
                                   const std::string& order = {}, std::string_view biome = "mountains",
                                   Seed seed = 1) {
        return answerOn(project, question(project, until, order),
                        *indexOfId(project.village().biomes, biome, ""), seed);
    }

    static QString causeOf(const timeline::Answer& given) {
        return given.stall ? given.stall->cause.c_str() : "no stall";
    }

    /// The map with what the timeline finished.
    static Map builtMap(const Project& project, const timeline::Answer& given) {
        const village::Rules& rules = project.village();
        const Map map = villageMap(project, rules.biomes[given.biome].id, given.seed);
        village::Layout layout{.buildings = village::startingBuildings(rules, map.size)};
        for (const timeline::Construction& item : given.timeline.order) {
            if (item.finished) {
                layout.buildings.push_back({rules.buildings[item.building].id, item.corner});
            }
        }
        return village::withLayout(rules, map, layout);
    }

    /// Hauls take no time, so that rates can be worked out by hand.
    static Project plain(std::vector<std::string> more = {}) {
        more.insert(more.begin(),
                    {"village.production.haul_seconds_per_tile=0",
                     "village.biomes.mountains.productivity.wood=1",
                     "village.biomes.mountains.productivity.bows=1", R"(founding={"stock": {"wood": 10}})"});
        return projectWith(more);
    }

private slots:
    void theTimeIsThatWorkedOutByHand() {
        // A woodcutter takes 30 s and cuts 160 an hour. A bowyer costs 35, takes 180 s, and makes 18 an hour
        // of 36.
        const timeline::Answer given = answer(plain(), "bows >= 9", "woodcutter bowyer");
        const double finished = 30.0 / 3600 + 35.0 / 160 + 180.0 / 3600;
        QVERIFY(std::abs(*given.timeline.order[1].finished - finished) < 1e-9);
        QVERIFY(std::abs(*given.timeline.hours - (finished + 0.5)) < 1e-9);
        QVERIFY(std::abs(given.timeline.moments.back().stock[good(plain(), "wood")] -
                         (8 + 0.5 * (160 - 36))) < 1e-6);
    }

    void aTargetThatHoldsOnlyForAWhileIsFound() {
        const Project project = plain({"founding.stock.wood=135"});
        // From 100 wood, 36 an hour become 18 bows.
        QVERIFY(std::abs(*answer(project, "bows >= 18 and wood >= 60", "bowyer").timeline.hours - 1.05) <
                1e-9);
        QVERIFY(answer(project, "bows >= 18 and wood >= 70", "bowyer").stall);
    }

    void goodsAreConservedAndRatesTendToTheLedgers() {
        const Project project =
            projectWith({R"(village.buildings.quarry.upkeep={"wood": 5})",
                         R"(village.buildings.woodcutter.by_products={"pitch": 1})",
                         R"(founding={"stock": {"wood": 900, "stone": 700, "iron": 200}})"});
        const village::Rules& rules = project.village();
        RandomStream random(1, "orders");
        int compared = 0;
        for (int round = 0; round < 60; ++round) {
            timeline::Question asked =
                question(project, "wine >= 1000000000000", "woodcutter woodcutter woodcutter");
            for (int count = random.below(12); count > 0; --count) {
                asked.order->push_back(random.below(static_cast<int>(rules.buildings.size())));
            }
            const timeline::Answer given = answerOn(project, asked, round % rules.biomes.size(), round);
            const timeline::Timeline& history = given.timeline;
            std::vector<double> paid(rules.goods.size());
            for (const timeline::Construction& item : history.order) {
                for (const auto& [each, amount] : rules.buildings[item.building].costs.build) {
                    paid[each] += item.begun ? amount : 0;
                }
            }
            for (std::size_t each = 0; each < rules.goods.size(); ++each) {
                QVERIFY(std::abs(asked.stock[each] + history.made[each] - history.used[each] - paid[each] -
                                 history.moments.back().stock[each]) < 1e-6 * (1 + history.made[each]));
                QVERIFY(std::ranges::all_of(history.moments,
                                            [each](const auto& moment) { return moment.stock[each] >= 0; }));
            }
            const Map map = builtMap(project, given);
            QVERIFY(std::ranges::all_of(village::buildingsOn(map),
                                        [](const Marker& built) { return built.problem.empty(); }));
            for (const economy::LedgerLine& line : economy::ledgerOf(rules, map, {})) {
                QVERIFY2(
                    std::abs(history.perHour[line.good] - (line.made - line.used)) < 1e-6,
                    qPrintable(QString("round %1, %2").arg(round).arg(rules.goods[line.good].id.c_str())));
                compared += line.shortfall > 0 ? 1 : 0;
            }
        }
        QVERIFY(compared > 20);
    }

    void aStallSaysForLackOfWhat() {
        LW_VERIFY_CONTAINS(causeOf(answer(plain(), "swords >= 1", "woodcutter")),
                           "lack of Swords: nothing in the build order");
        LW_VERIFY_CONTAINS(causeOf(answer(plain(), "stone >= 1", "quarry")),
                           "lack of Wood: nothing in the build order makes it. The Quarry costs 30 Wood.");
        LW_VERIFY_CONTAINS(causeOf(answer(plain(), "stone >= 1", "quarry woodcutter")),
                           "lack of Wood: nothing that is built before");
        LW_VERIFY_CONTAINS(causeOf(answer(Project::defaults(), "swords >= 1", "woodcutter swordsmith")),
                           "lack of Iron");
        LW_VERIFY_CONTAINS(causeOf(answer(Project::defaults(), "pitch >= 1", "", "plains")),
                           "no free site for the Pitch Rig");
        LW_VERIFY_CONTAINS(causeOf(answer(plain({"village.buildings.bowyer.inputs.wood=20"}), "stone >= 1",
                                          "woodcutter bowyer quarry")),
                           "all that is made goes to Bowyer");
        const Project manned = plain({"realm.planning.workers=5", "village.buildings.woodcutter.workers=3",
                                      "village.buildings.bowyer.workers=3"});
        QCOMPARE(answer(manned, "bows >= 1", "woodcutter bowyer").stall->lacking, "workers");
        QCOMPARE(
            answer(plain({"realm.planning.buildings=1"}), "bows >= 1", "woodcutter bowyer").stall->lacking,
            "buildings");
        const Project seeded = plain({R"(village.buildings.wheat_farm.inputs={"wheat": 1})"});
        QCOMPARE(answer(seeded, "wheat >= 1", "woodcutter wheat_farm", "plains").stall->lacking, "wheat");
    }

    void theFoundOrderIsAsGoodAsEveryShortOne() {
        const Project project = plain({"realm.planning.buildings=7"});
        const timeline::Answer found = answer(project, "bows >= 60");
        QCOMPARE(orderOf(answer(project, "bows >= 60").timeline), orderOf(found.timeline));
        double best = timeline::horizonHours;
        for (unsigned choices = 0; choices < 128; ++choices) {
            std::vector<std::string> order;
            order.reserve(7);
            for (unsigned place = 0; place < 7; ++place) {
                order.emplace_back(((choices >> place) & 1U) != 0 ? "bowyer" : "woodcutter");
            }
            best =
                std::min(best, answer(project, "bows >= 60", join(order, " ")).timeline.hours.value_or(best));
        }
        QVERIFY(best < 2);
        QVERIFY(*found.timeline.hours <= best * 1.0001);
    }

    void biomesAreComparedOverTheirMaps() {
        const Project& project = Project::defaults();
        const timeline::Question asked = question(project, "iron >= 100", "woodcutter iron_mine");
        const timeline::BiomeTimes times = timesIn(project, asked, 0, {1, 60});
        std::size_t withIron = 0;
        for (Seed seed = 1; seed <= 60; ++seed) {
            withIron += economy::freeSites(project.village(), buildingOf(project, "iron_mine"),
                                           villageMap(project, "plains", seed), {})
                                .sites.empty()
                            ? 0
                            : 1;
        }
        QVERIFY(withIron < 60);
        QCOMPARE(times.hours.size(), withIron);
        QCOMPARE(times.stall->lacking, "iron");
        QVERIFY(times.percentile(5) < times.percentile(95));
    }

    void theAssumedStockPaysForAllThatNothingMakes() {
        const Project project =
            projectWith({"village.buildings.woodcutter.build_cost.gold=7", "realm.planning.buildings=30"});
        QCOMPARE(foundingOf(project).stock[good(project, "gold")], 210);
        QCOMPARE(foundingOf(project).stock[good(project, "wood")], 70);
    }

    void theFoundingFollowsItsEntries() {
        Project project = projectWith(
            {R"(founding={"stock": {"wood": 10, "iron": 2}, "order": ["quarry", "bowyer", "quarry"]})"});
        project = project.with(*renameEntry(project, EntryKind::Good, "wood", {"logs", "Logs"})).value();
        project = project.with(removeEntry(project, EntryKind::Building, "quarry")->edits).value();
        QCOMPARE(foundingOf(project).stock[good(project, "logs")], 10);
        QCOMPARE(foundingOf(project).order, question(project, "logs > 1", "bowyer").order);
        LW_VERIFY_CONTAINS(problemsWith({R"(founding={"order": ["quary"]})"}), "founding.order.0");
    }
};

LW_TEST(TimelineTest)
#include "timeline_test.moc"
