#include "core/base/ids.h"
#include "core/planner/planner.h"
#include "core/planner/worth/figures.h"
#include "core/planner/worth/grounds.h"
#include "core/planner/worth/prices.h"
#include "core/planner/worth/strength.h"
#include "core/project/checks.h"
#include "core/project/entries.h"
#include "core/project/tables.h"
#include "core/project/values.h"
#include "tests/support/large_projects.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <numeric>

namespace lw::test {

class StrengthTest : public QObject {
    Q_OBJECT

    static bool near(double value, double expected, double share = 1e-6) {
        return std::abs(value - expected) <= share * std::abs(expected);
    }

    static double figure(const Project& project, const std::string& expression) {
        return evaluateValue(project, expression).value().number;
    }

    static QString problemIn(const std::string& expression) {
        return QString::fromStdString(describe(evaluateValue(Project::defaults(), expression).error()));
    }

    /// Only bread is wanted. Bakeries stand 9 tiles from the stockpile in every biome, and need nothing.
    static Project breadOnly(std::vector<std::string> more = {}) {
        more.insert(more.begin(), {R"(realm.planning.baskets={"b": {"name": "B", "goods": {"bread": 10}}})",
                                   "realm.planning.ration=0", "village.buildings.bakery.boost=null"});
        return projectWith(more);
    }

private slots:
    void initTestCase() { planner::offerFigures(); }

    void withOneGoodItIsTheMultiplierOverTheMean() {
        const Project project = breadOnly({"village.biomes.fenland.productivity.bread=1.7"});
        const std::vector<double> multipliers{1.3, 1, 1, 0.7, 1, 1.7, 1};
        const auto strengths = planner::strengthsOf(project);
        for (std::size_t biome = 0; biome < multipliers.size(); ++biome) {
            QVERIFY(near(strengths->biomes[biome].strength, multipliers[biome] / 1.1));
            QCOMPARE(strengths->biomes[biome].mainGoods(), std::vector<village::GoodIndex>{3});
        }
    }

    void itAgreesWithThePlanner() {
        const Project& project = Project::defaults();
        QCOMPARE(figure(project, "max(strength)"), figure(project, "strength(fenland)"));
        QCOMPARE(figure(project, "min(strength)"), figure(project, "strength(highlands)"));
        QVERIFY(near(figure(project, "mean(strength)"), 1));
        const auto strengths = planner::strengthsOf(project);
        for (const planner::BiomeStrength& biome : strengths->biomes) {
            QVERIFY(near(std::accumulate(biome.byGood.begin(), biome.byGood.end(), 0.0), biome.strength));
        }
        QCOMPARE(project.village().goods[strengths->biomes[5].mainGoods().front()].id, "pitch");
    }

    void itCountsTheGround() {
        const double before = figure(Project::defaults(), "strength(fenland)");
        QVERIFY(figure(projectWith({"village.biomes.fenland.terrain.pitch=0"}), "strength(fenland)") <
                before - 0.2);
        QVERIFY(figure(projectWith({"village.biomes.highlands.terrain.meadow=0.5"}), "strength(highlands)") >
                figure(Project::defaults(), "strength(highlands)") + 0.01);
    }

    void outliersAreFindings() {
        const std::vector<Finding> found = planner::strengthFindings(Project::defaults());
        QCOMPARE(found.size(), 2);
        LW_VERIFY_CONTAINS(found[0].message.c_str(), "Highlands is too weak");
        LW_VERIFY_CONTAINS(found[1].message.c_str(), "above all from Pitch. This rests on assumed values");
        QCOMPARE(found[1].path.text(), "village.biomes.fenland.productivity.pitch");
        QCOMPARE(found[1].severity, Severity::Note);
    }

    void withNoPlanThereIsNoStrength() {
        for (const char* goods : {"{}", R"({"gold": 1})"}) {
            const Project project = projectWith(
                {std::string(R"(realm.planning.baskets={"b": {"name": "B", "goods": )") + goods + "}}"});
            QVERIFY(std::isnan(figure(project, "max(strength)")));
            QVERIFY(planner::strengthFindings(project).empty());
            QVERIFY(buildTable(project, "strength")->find("plains", "strength")->value == CellValue());
            QVERIFY(figure(project, "price(bread)") > 0);
        }
    }

    void estimatesAreRightToTheFirstOrder() {
        const auto base = planner::strengthsOf(Project::defaults());
        for (const char* edit :
             {"village.biomes.fenland.productivity.pitch=2.002",
              "village.buildings.quarry.cycle_seconds=130.1", "realm.planning.baskets.war.goods.pitch=40.04",
              "realm.planning.ration=360.4"}) {
            const Project nudged = projectWith({edit});
            const double change = planner::strengthsOf(nudged)->biomes[5].strength - base->biomes[5].strength;
            QVERIFY(change != 0);
            QVERIFY2(near(planner::estimateStrengths(*base, nudged, {})[5] - base->biomes[5].strength, change,
                          0.05),
                     edit);
        }
    }

    void manyBiomesHaveStrengthsAndPrices() {
        const Project project = largeProject(14, 24);
        QVERIFY(near(figure(project, "mean(strength)"), 1));
        const Project better = *project.with({*Edit::parse("village.biomes.plains.productivity.wood=4")});
        QVERIFY(figure(better, "strength(plains)") > figure(project, "strength(plains)") + 0.05);
        QVERIFY(figure(better, "price(wood)") < figure(project, "price(wood)"));
    }

    void theRealHaulIsOfferedToPlans() {
        const planner::Grounds grounds = *planner::groundsOf(Project::defaults());
        for (const std::vector<planner::Siting>& biome : grounds.sitings) {
            QVERIFY(
                std::ranges::all_of(biome, [](const planner::Siting& siting) { return siting.haul >= 9; }));
        }
        QVERIFY(near(figure(breadOnly(), "baskets(b, 1)"), 40 * 1.3 * 3 * 3600 / (120 + 1.5 * 2) / 10));
        QVERIFY(near(figure(breadOnly(), "baskets(b, 1, real_haul=1)"),
                     40 * 1.3 * 3 * 3600 / (120 + 1.5 * 9) / 10));
    }

    void planFiguresAreThePlanners() {
        const Project project = breadOnly();
        QCOMPARE(figure(project, "held(plains, b, 4)"), 2);
        QVERIFY(near(figure(project, "max(lost(biome, b, 1))"), 1 - 1 / 1.3));
        QVERIFY(
            near(figure(project, "baskets(b, 1, buildings=20, without=plains)"), 20 * 3 * 3600 / 123.0 / 10));
    }

    void everyUsedRecipeBreaksEven() {
        // The second bakery is slower than the first everywhere.
        Json slow = *Project::defaults().find(JsonPath("village.buildings.bakery"));
        slow["cycle_seconds"] = 400;
        const Project project = projectWith({"village.buildings.slow=" + slow.dump(),
                                             R"(village.buildings.quarry.upkeep={"wood": 9})",
                                             R"(village.buildings.dairy.by_products={"meat": 0.5})"});
        const village::Rules& rules = project.village();
        const auto prices = planner::pricesOf(project);
        const planner::Grounds grounds = *planner::groundsOf(project);
        const auto valueOf = [&](const std::vector<economy::Flow>& flows) {
            return std::accumulate(flows.begin(), flows.end(), 0.0,
                                   [&](double sum, const economy::Flow& flow) {
                                       return sum + flow.perHour * prices->goods[flow.good];
                                   });
        };
        int used = 0;
        for (std::size_t index = 0; index < rules.buildings.size(); ++index) {
            const planner::RecipeAccount& account = prices->recipes[index].value();
            const planner::Siting siting = grounds.sitings[account.biome][index];
            const economy::Rate rate =
                economy::rateOf(rules, rules.buildings[index], &rules.biomes[account.biome],
                                {siting.haul, siting.meadowShare, account.boosted});
            const double margin = valueOf(rate.outputs()) - valueOf(rate.inputs) - valueOf(rate.upkeep);
            QVERIFY2(near(account.margin, margin), rules.buildings[index].id.c_str());
            QVERIFY2(account.used ? near(margin, account.rent) : margin <= account.rent * (1 + 1e-6),
                     rules.buildings[index].id.c_str());
            used += account.used ? 1 : 0;
        }
        QVERIFY(used >= 19);
        QVERIFY(!prices->recipes.back()->used &&
                prices->recipes.back()->margin < 0.5 * prices->recipes.back()->rent);
    }

    void aPriceIsTheWorkThatGoesIntoIt() {
        const Project project = breadOnly();
        QVERIFY(near(figure(project, "price(bread)"), 3, 0.005));
        // No basket wants wine or charcoal. A vineyard in the Plains takes the place of a bakery there.
        const double bakery = 1.3 * 3 * 3600 / 133.5 * figure(project, "price(bread)");
        QVERIFY(near(figure(project, "margin(bakery)"), bakery));
        QVERIFY(near(figure(project, "price(wine)"), bakery / (1.9 * 2 * 3600 / 253.5), 1e-4));
        QVERIFY(figure(project, "price(charcoal)") > 1.5 * figure(project, "price(wood)"));
        QVERIFY(std::isnan(figure(project, "price(gold)")));
        const Project costed = breadOnly({R"(village.buildings.bakery.build_cost={"bread": 100})",
                                          "village.buildings.bakery.build_seconds=1800"});
        QVERIFY(near(figure(costed, "payback(bakery)"), 0.5 + 100 / (1.3 * 3 * 3600 / 133.5)));
    }

    void aByProductInSurplusIsFree() {
        for (const std::string maker : {"quarry.by_products.gold=3", "brewery.by_products.gold=0.3"}) {
            QVERIFY(figure(projectWith({"village.buildings." + maker}), "price(gold)") == 0);
        }
    }

    void expressionsGatherOverBiomes() {
        const Project& project = Project::defaults();
        QCOMPARE(figure(project, "max(multiplier(iron, biome))"), 1.9);
        QCOMPARE(figure(project, "1 + mean(village.biomes.biome.productivity.wine) * 7"), 1 + 6.8);
        QCOMPARE(figure(project, "max(abs(multiplier(wine, biome) - mean(multiplier(bread, biome))))"), 0.9);
        // Only two biomes have pitch.
        QCOMPARE(figure(project, "min(rate(pitch, biome))"), figure(project, "rate(pitch, riverlands)"));
        QCOMPARE(figure(project, "2 * min(5, 1 + 2, max(1, 4)) - abs(-1)"), 5);
        QCOMPARE(figure(project, "max(score)"), figure(project, "score(riverlands)"));
        LW_VERIFY_CONTAINS(problemIn("rate(iron, biome)"), "unknown biome");
        LW_VERIFY_CONTAINS(problemIn("max(score > 1)"), "column 5: \"max\" needs a number");
        LW_VERIFY_CONTAINS(problemIn("max(min(mean(score)))"), "nest at most 2 deep");
        LW_VERIFY_CONTAINS(problemIn("max(score"), "expected \")\"");
        LW_VERIFY_CONTAINS(problemIn("strength(plains, haul=3)"), "takes the real haul");
    }

    void aGuardFollowsARenamedBasket() {
        const Check check{"war", "War",
                          Guard{"lost(fenland, war, 4) < realm.planning.baskets.war.goods.pitch"}};
        const Project project = *Project::defaults().with(editsToSave(Project::defaults(), check));
        const Project renamed =
            project.with(renameEntry(project, EntryKind::Basket, "war", {"siege", "Siege"}).value()).value();
        QCOMPARE(describe(renamed, renamed.checks().back()),
                 "lost(fenland, siege, 4) < realm.planning.baskets.siege.goods.pitch");
    }

    void aGuardOnStrengthNeedsFormatTwo() {
        const Project project = *Project::defaults().with(
            editsToSave(Project::defaults(), {"even", "Even", Guard{"max(strength) <= 1.05"}}));
        QCOMPARE(project.numberAt(JsonPath("format")), 2);
        const CheckResult result = runCheck(project, project.checks().back(), {});
        QVERIFY(!result.passed);
        LW_VERIFY_CONTAINS(result.summary.c_str(), "max(strength) is 1.2");
        LW_VERIFY_CONTAINS(result.summary.c_str(), "rests on assumed values");
        QVERIFY(usesNewFunctions("abs(1) > 0") && !usesNewFunctions("rate(price, strength) > 0"));
    }
};

LW_TEST(StrengthTest)

} // namespace lw::test

#include "strength_test.moc"
