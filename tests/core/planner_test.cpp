#include "core/base/ids.h"
#include "core/planner/study.h"
#include "core/planner/words.h"
#include "core/project/entries.h"
#include "core/project/table_edits.h"
#include "core/project/tables.h"
#include "tests/core/plan_audit.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <nlohmann/json.hpp>

using namespace lw;
using namespace lw::test;

namespace {

std::size_t biomeNumber(std::string_view id) {
    return *indexOfId(Project::defaults().village().biomes, id, "biome");
}

std::size_t buildingNumber(std::string_view id) {
    return *indexOfId(Project::defaults().village().buildings, id, "building");
}

/// Nobody eats, and the one basket has these goods.
Project projectWanting(const std::string& goods, std::vector<std::string> more = {}) {
    more.insert(more.begin(), {R"(realm.planning.baskets={"only": {"name": "Only", "goods": )" + goods + "}}",
                               "realm.planning.ration=0"});
    return projectWith(more);
}

QString verdictOn(const Project& project, const planner::Request& request) {
    return QString::fromStdString(
        planner::verdictText(project.village(), *planner::Planner(project).plan(request)));
}

double capacityMetric(const Project& project, std::string_view biome, Seed seed,
                      const std::string& building) {
    const MapKind& kind = *project.kinds().front();
    return kind.measure(
        villageMap(project, biome, seed))[*indexOfId(kind.metrics(), "capacity." + building, "")];
}

QStringList worthRules(const std::vector<Finding>& found) {
    QStringList rules;
    for (const Finding& finding : found) {
        rules += QString::fromStdString(std::string(severityId(finding.severity)) + ' ' + finding.key.rule +
                                        ' ' + finding.key.biome);
    }
    return rules;
}

} // namespace

class PlannerTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultBasketHasEightGoodsAndTwoChains() {
        const Project& project = Project::defaults();
        const auto& goods = project.realm().planning.baskets.front().goods;
        QVERIFY(goods.size() >= 8);
        QVERIFY(std::ranges::count_if(goods, [&](const village::Ingredient& wanted) {
                    return !economy::makerOf(project.village(), wanted.good)->inputs.empty();
                }) >= 2);
    }

    void basketsAndFoodsFollowGoods() {
        const Project& project = Project::defaults();
        const Project renamed =
            *project.with(*renameEntry(project, EntryKind::Good, "bread", {"loaf", "Loaf"}));
        QCOMPARE(renamed.numberAt(JsonPath("realm.planning.baskets.war.goods.loaf")), 30);
        QCOMPARE(renamed.numberAt(JsonPath("realm.planning.foods.loaf")), 1);
        const Removal removal = *removeEntry(project, EntryKind::Good, "bread");
        QVERIFY(std::ranges::count(removal.consequences, "The basket \"War\" loses it.") == 1);
        QCOMPARE(project.with(removal.edits)->realm().planning.foods.size(), 5);
    }

    void aBasketIsAddedFilledAndCleared() {
        const Project& defaults = Project::defaults();
        Project project = *defaults.with(*addEntry(defaults, EntryKind::Basket, {"wood", "Wood"}));
        for (const CellValue& value : {CellValue(2.5), CellValue()}) {
            project = *project.with(*cellEdits(project, *buildTable(project, "baskets"), {{0, 3, value}}));
            QCOMPARE(project.realm().planning.baskets[3].goods.size(), value == CellValue() ? 0 : 1);
        }
        QVERIFY(!removeEntry(projectWanting("{}"), EntryKind::Basket, "only"));
        LW_VERIFY_CONTAINS(problemsWith({"realm.planning.baskets.war.goods.sword=1"}), "swords");
        LW_VERIFY_CONTAINS(problemsWith({"realm.planning.loss=1.5"}), "realm.planning.loss");
    }

    void typicalCapacityIsTheMedianOfRealMaps() {
        const Project& project = Project::defaults();
        std::vector<double> capacities;
        for (Seed seed = 1; seed <= planner::typicalMaps; ++seed) {
            capacities.push_back(capacityMetric(project, "fenland", seed, "pitch_rig"));
        }
        std::ranges::sort(capacities);
        const planner::Planner planner(projectWanting(R"({"pitch": 1})"));
        const planner::Plan plan = *planner.plan({.buildings = 100});
        QCOMPARE(plan.villages.front().place.biome, biomeNumber("fenland"));
        QCOMPARE(plan.villages.front().buildings(), capacities[50]);
        QVERIFY(std::abs(plan.basketsPerHour - capacities[50] * 2 * 3 * 3600 / 153) < 1e-3);
        QCOMPARE(plan.limits.front().kind, planner::Limit::Kind::Capacity);
        QCOMPARE(plan.limits.front().subject, "pitch_rig");
    }

    void buildingsOnTheSameGroundShareIt() {
        const auto built = [](const std::string& goods) {
            const planner::Planner planner(projectWanting(goods));
            return *planner.plan({.buildings = 200, .pins = {{biomeNumber("wildwood")}}});
        };
        // Orchards and vineyards have the same footprint and stand anywhere.
        const planner::Plan both = built(R"({"apples": 4, "wine": 1})");
        QCOMPARE(both.villages.front().buildings(), built(R"({"apples": 1})").villages.front().buildings());
        QVERIFY(std::ranges::count(both.limits, planner::Limit::Kind::Room, &planner::Limit::kind) > 0);

        const planner::Room river = planner::Planner(Project::defaults()).ground(biomeNumber("riverlands"));
        const auto shore =
            std::ranges::find(river.shared, buildingNumber("fishing_hut"), &planner::SharedRoom::owner);
        QVERIFY(shore != river.shared.end() && shore->shares[buildingNumber("salt_works")] > 0);
        QCOMPARE(shore->shares[buildingNumber("bakery")], 0);
    }

    void pinsAreHeldAndSitesHaveTheirOwnRoom() {
        const Project project = projectWanting(R"({"iron": 1})");
        const planner::Planner planner(project);
        for (const Seed seed : {3, 4}) {
            const planner::Pin settlement{biomeNumber("mountains"), seed, "here"};
            const planner::Plan plan =
                *planner.plan({.rank = 7, .buildings = 60, .pins = {{biomeNumber("plains")}, settlement}});
            QCOMPARE(faultsOf(planner, plan), "");
            QCOMPARE(std::ranges::count(plan.villages, true, &planner::Village::pinned), 2);
            QCOMPARE(plan.villagesIn(biomeNumber("plains")), 1);
            QCOMPARE(std::ranges::find(plan.villages, settlement, &planner::Village::place)->buildings(),
                     capacityMetric(project, "mountains", seed, "iron_mine"));
        }
        LW_VERIFY_CONTAINS(describe(planner.plan({.pins = {{0}, {1}}}).error()).c_str(), "allows only 1");
    }

    void anImpossibleBasketNamesTheGoodAndTheReason() {
        const planner::Request roomy{.buildings = 40};
        QCOMPARE(verdictOn(projectWanting(R"({"wood": 1, "gold": 1})"), roomy),
                 "Gold can't be delivered: no building makes it.");
        QCOMPARE(verdictOn(projectWanting(R"({"pitch": 1})"), {.buildings = 40, .pins = {{0}}}),
                 "Pitch can't be delivered: Pitch Rig can't work in Plains: its maps have no pitch.");
        LW_VERIFY_CONTAINS(
            verdictOn(projectWanting(R"({"swords": 1})", {"village.buildings.iron_mine.inputs.gold=1"}),
                      roomy),
            "Swordsmith needs Iron, and Iron Mine needs Gold, and no building makes it");
        LW_VERIFY_CONTAINS(verdictOn(projectWanting(R"({"wood": 1, "swords": 1})"), {.buildings = 2}),
                           "Swords can't be delivered: making it beside Wood takes more buildings");
        LW_VERIFY_CONTAINS(
            verdictOn(projectWanting(R"({"wheat": 1})", {"village.buildings.wheat_farm.inputs.wheat=5"}),
                      roomy),
            "Wheat can't be delivered: it is made from itself");
        LW_VERIFY_CONTAINS(verdictOn(projectWith({"realm.planning.variety=7"}), roomy), "only 6 can be made");
        LW_VERIFY_CONTAINS(verdictOn(Project::defaults(), {.buildings = 2}), "the villages can't be fed");
        LW_VERIFY_CONTAINS(verdictOn(projectWanting("{}"), roomy), "the basket is empty");
    }

    void namesTheAssumedValuesThatItUses() {
        const planner::Plan plan =
            *planner::Planner(projectWanting(R"({"swords": 1})")).plan({.buildings = 40});
        QStringList paths;
        for (const planner::AssumedGroup& group : plan.assumed) {
            for (const JsonPath& path : group.paths) {
                paths += QString::fromStdString(path.text());
            }
        }
        QVERIFY(paths.contains("village.buildings.swordsmith.inputs.iron"));
        QVERIFY(paths.contains("realm.planning.buildings"));
        for (const char* settled :
             {"iron_mine.amount", "bakery", "planning.loss", "planning.ration", "baskets"}) {
            QVERIFY2(paths.filter(settled).isEmpty(), settled);
        }
    }

    void theStudyFindsWhatIsNeverAndAlwaysHeld() {
        const Project project =
            projectWanting(R"({"pitch": 1, "wine": 1})", {"realm.ranks.sovereign.rank=10"});
        const planner::Planner planner(project);
        const planner::Study study = *planner::studyBiomes(planner, planner::defaultRequest(project, 1), {2});
        QCOMPARE(study.ranks, (std::vector{4, 7, 10}));
        planner::Request request = planner::defaultRequest(project, 4);
        const double best = planner.plan(request)->basketsPerHour;
        request.without = {biomeNumber("vinelands")};
        const double lost = 1 - planner.plan(request)->basketsPerHour / best;
        QVERIFY(lost > 0.1 && std::abs(study.cases.front().lost[biomeNumber("vinelands")] - lost) < 0.005);

        const std::vector<Finding> found = planner::worthFindings(project, {});
        QVERIFY(found == planner::studyFindings(project, study));
        QVERIFY(worthRules(found).contains("note never_worth_holding mountains"));
        QVERIFY(worthRules(found).contains("note always_required vinelands"));
        QVERIFY(planner::worthFindings(Project::defaults(), {2}).empty());
    }

    void findingsAreWarningsOnceNothingIsAssumed() {
        const Project marked = projectWanting(R"({"wine": 1})");
        const planner::Plan plan = *planner::Planner(marked).plan(planner::defaultRequest(marked, 1));
        Edits edits;
        for (const planner::AssumedGroup& group : plan.assumed) {
            for (const JsonPath& path : group.paths) {
                edits.push_back(Edit::setJson(path, withoutAssumedMark(*findJson(marked.json(), path))));
            }
        }
        QVERIFY(worthRules(planner::worthFindings(*marked.with(edits), {2}))
                    .contains("warning always_required vinelands"));
    }
};

LW_TEST(PlannerTest)
#include "planner_test.moc"
