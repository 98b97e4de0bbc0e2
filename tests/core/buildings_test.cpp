#include "core/balance/diff.h"
#include "core/balance/findings.h"
#include "core/base/ids.h"
#include "core/economy/chain.h"
#include "core/economy/score.h"
#include "core/project/entries.h"
#include "core/project/own_columns.h"
#include "core/project/table_edits.h"
#include "core/project/tables.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace lw::test {

class BuildingsTest : public QObject {
    Q_OBJECT

    static village::GoodIndex good(const char* id) {
        return *indexOfId(Project::defaults().village().goods, id, "good");
    }

    static Project withCell(const Project& project, const char* tableId, const char* row,
                            const std::string& column, CellValue value) {
        const Table table = *buildTable(project, tableId);
        const CellChange change{*indexOfId(table.rows, row, "row"),
                                *indexOfId(table.columns, column, "column"), std::move(value)};
        return project.with(cellEdits(project, table, {change}).value()).value();
    }

    static std::string shown(const Project& project, const char* tableId, const char* row,
                             const char* column) {
        return displayText(buildTable(project, tableId)->find(row, column)->value);
    }

    static QString messages(const Project& project) {
        QString all;
        for (const Finding& finding : findings(project)) {
            all += QString::fromStdString(finding.message) + '\n';
        }
        return all;
    }

private slots:
    void aByProductHasItsOwnMultiplier() {
        const Project project = projectWith({"village.buildings.iron_mine.by_products.stone=2",
                                             "village.biomes.mountains.productivity.stone=1.5",
                                             "village.buildings.iron_mine.upkeep.wood=6"});
        const village::Building& mine = buildingOf(project, "iron_mine");
        const economy::Rate rate = economy::rateOf(project.village(), mine, &biomeOf(project, "mountains"));
        QCOMPARE(rate.output.perHour, 3 * 3600.0 / 143 * 1.9);
        QCOMPARE(rate.byProducts.at(0).good, good("stone"));
        QCOMPARE(rate.byProducts.at(0).perHour, 2 * 3600.0 / 143 * 1.5);
        QCOMPARE(rate.upkeep.at(0).perHour, 6.0);
        const economy::Conditions noIron{.modifiers = {.byGood = {{"iron", 0}}}};
        QCOMPARE(economy::rateOf(project.village(), mine, nullptr, noIron).byProducts.at(0).perHour, 0.0);
    }

    void aModifierMayBeForSomeGoodsOnly() {
        const Project project =
            withCell(Project::defaults(), "modifiers", "hard_winter", "goods", "0.5 wheat");
        const economy::Conditions winter{.haul = 0, .modifiers = project.village().modifierSets[1].modifiers};
        QCOMPARE(economy::bestOutput(project.village(), good("wheat"), nullptr, winter)->perHour,
                 80 * 0.7 * 0.5);
        QCOMPARE(economy::bestOutput(project.village(), good("wood"), nullptr, winter)->perHour, 160 * 0.7);
    }

    void aChainUsesByProductsAndPaysUpkeep() {
        // A smith makes 12 swords an hour from 24 iron, and 12 wood on the side. His upkeep is 52 wood.
        const Project project = projectWith(
            {"village.buildings.swordsmith.by_products={\"wood\": 1, \"salt\": 2}",
             "village.buildings.swordsmith.upkeep.wood=52", "village.buildings.woodcutter.workers=4"});
        const economy::Chain chain =
            economy::chainOf(project.village(), buildingOf(project, "swordsmith"), nullptr, {.haul = 0});
        const auto wood = std::ranges::find(chain.stages, good("wood"), &economy::ChainStage::good);
        QCOMPARE(wood->fromByProducts, 12.0);
        QCOMPARE(*wood->count, 40.0 / 160);
        QCOMPARE(chain.workers, 1.0);
        QCOMPARE(chain.spare.size(), 1U);
        QCOMPARE(chain.spare.front().perHour, 24.0);
    }

    void aHouseMakesNothingAndCanBeGivenWork() {
        const Project project = projectWith(
            {R"(village.buildings.house={"name": "House", "output": null, "inputs": {}, "gains_from_meadow": false,
                                         "width": 2, "height": 2})"});
        QVERIFY(economy::rateOf(project.village(), buildingOf(project, "house"), nullptr).outputs().empty());
        QCOMPARE(shown(project, "rates", "house", "plains"), "");
        QCOMPARE(shown(project, "buildings", "house", "amount"), "");
        const Project taxed = withCell(project, "buildings", "house", "output", "gold");
        QVERIFY(buildingOf(taxed, "house").makes(good("gold")) && buildingOf(taxed, "house").rateAssumed);
        QVERIFY(buildingOf(withCell(taxed, "buildings", "house", "output", {}), "house").outputs.empty());
    }

    void recipesThatMakeNoSenseAreRefused() {
        const auto problem = [](const std::vector<const char*>& assignments) {
            Edits edits;
            std::ranges::transform(assignments, std::back_inserter(edits),
                                   [](const char* each) { return *Edit::parse(each); });
            return QString::fromStdString(describe(Project::defaults().with(edits).error()));
        };
        LW_VERIFY_CONTAINS(problem({"village.buildings.quarry.by_products.stone=1"}), "output already");
        LW_VERIFY_CONTAINS(
            problem({"village.buildings.quarry.by_products.iron=1", "village.buildings.quarry.output=null"}),
            "need an output");
        LW_VERIFY_CONTAINS(problem({"village.buildings.quarry.upkeep.golt=1"}), "did you mean \"gold\"");
        LW_VERIFY_CONTAINS(problem({"village.buildings.quarry.workers=1.5"}), "whole number");
    }

    void whatTheFirstReleaseLacksNeedsFormat2() {
        QCOMPARE(*Project::defaults().numberAt(JsonPath("format")), 1.0);
        for (const char* assignment :
             {"village.buildings.quarry.workers=1", "village.buildings.quarry.upkeep.gold=1",
              "village.buildings.quarry.build_cost.wood=30", "village.buildings.quarry.build_seconds=5",
              "village.buildings.quarry.by_products.iron=1", "village.buildings.quarry.output=null",
              "village.placement.civic.hall.workers=1", "village.modifier_sets.late_game.goods.iron=2",
              "realm.planning.workers=30"}) {
            QVERIFY2(projectWith({assignment}).numberAt(JsonPath("format")) == 2, assignment);
        }
    }

    void blankingACostLeavesItOut() {
        const Project staffed = withCell(Project::defaults(), "buildings", "quarry", "workers", 3.0);
        QCOMPARE(buildingOf(staffed, "quarry").costs.workers, 3);
        QCOMPARE(withCell(staffed, "buildings", "quarry", "workers", {}).text(), Project::defaults().text());
    }

    void costsFollowAGood() {
        const Project project = projectWith({"village.buildings.quarry.upkeep.wood=2",
                                             "village.buildings.quarry.by_products.wood=1",
                                             "village.placement.civic.hall.build_cost.wood=9",
                                             "village.modifier_sets.late_game.goods.wood=2"});
        const Project renamed =
            *project.with(*renameEntry(project, EntryKind::Good, "wood", {"logs", "Logs"}));
        QCOMPARE(shown(renamed, "buildings", "quarry", "upkeep"), "2 logs");
        QCOMPARE(shown(renamed, "civic", "hall", "build_cost"), "9 logs");
        const Project removed = project.with(removeEntry(project, EntryKind::Good, "wood")->edits).value();
        QCOMPARE(buildingOf(removed, "quarry").outputs.size(), 1U);
    }

    void ownColumnsFollowTheirRows() {
        Project project = Project::defaults();
        project = *project.with(addOwnColumn(project, "goods", "Category", OwnType::Text)->edits);
        project = *project.with(addOwnColumn(project, "goods", "Stack size", OwnType::Number)->edits);
        project = withCell(withCell(project, "goods", "salt", "category", "=spice"), "goods", "salt",
                           "stack_size", 500.0);
        QVERIFY(!addOwnColumn(project, "goods", "worth", OwnType::Text));
        QVERIFY(!addOwnColumn(project, "rates", "Tier", OwnType::Text));
        QVERIFY(addOwnColumn(project, "hex-wonders", "Tier", OwnType::Text));
        QCOMPARE(*project.numberAt(JsonPath("format")), 2.0);
        project = *Project::parse(project.text());
        project = *project.with(*duplicateEntry(project, EntryKind::Good, "salt", {"pepper", "Pepper"}));
        project = *project.with(*renameEntry(project, EntryKind::Good, "pepper", {"clove", "Clove"}));
        project = project.with(removeEntry(project, EntryKind::Good, "salt")->edits).value();
        QCOMPARE(shown(project, "goods", "clove", "category"), "=spice");
        QCOMPARE(shown(project, "goods", "clove", "stack_size"), "500");
        QCOMPARE(shown(project, "goods", "wood", "stack_size"), "");
        project = *project.with(removeOwnColumn(project, "goods", "category"));
        project = *project.with(removeOwnColumn(project, "goods", "stack_size"));
        QVERIFY(project.find(JsonPath(ownColumnsKey)) == nullptr);
    }

    void aDiffListsCostsOnceTheyAreSet() {
        const JsonPath cost("village.buildings.quarry.build_cost");
        const Project without = *Project::defaults().with({Edit::remove(cost)});
        QVERIFY(valueChanges(without, Project::defaults()).empty());
        QCOMPARE(valueChanges(without, projectWith({cost.text() + ".wood=5"})).back().path.text(),
                 cost.text());
    }

    void findingsKnowOfCosts() {
        LW_VERIFY_CONTAINS(messages(projectWith({"village.buildings.woodcutter.upkeep.wood=900"})),
                           "Woodcutter never pays its way");
        LW_VERIFY_CONTAINS(
            messages(projectWith({"village.buildings.quarry.workers=9", "realm.planning.workers=8"})),
            "Quarry needs 9 workers, and a village has only 8");
        LW_VERIFY_CONTAINS(messages(projectWith({"village.buildings.quarry.upkeep.gold=1"})),
                           "paid from outside");
        QVERIFY(!messages(projectWith({"village.buildings.quarry.by_products.gold=1"}))
                     .contains("Nobody can make Gold"));
    }
};

LW_TEST(BuildingsTest)

} // namespace lw::test

#include "buildings_test.moc"
