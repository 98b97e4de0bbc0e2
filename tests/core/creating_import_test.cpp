#include "core/project/templates.h"
#include "tests/core/imports.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>

namespace lw::test {

class CreatingImportTest : public QObject {
    Q_OBJECT

    const Project& game_ = Project::defaults();

private slots:
    void cellsAreReadAsTheyAreWritten_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("cells");
        const auto add = [](const QByteArray& bytes, const char* columns, const char* cells) {
            QTest::newRow(bytes.simplified()) << bytes << columns << cells;
        };
        add("| Building | Input | Output | Cycle |\n|---|---|---|---|\n| `Windmill` | 5 wheat | 4 flour | "
            "100 |\n",
            "inputs output amount cycle_seconds", "5 wheat|flour|4|100");
        add("Building,Output\nWindmill,3 flour + 1 wheat\n", "output amount by_products", "flour|3|1 wheat");
        add("Building,Output,Amount,Output 2,Amount 2\nWindmill,Flour,7,Wheat,2\n", "amount by_products",
            "7|2 wheat");
        add("Name,Input 1,Qty,Input 2,Qty,Product,Qty\nWindmill,Wood,2,Iron,3,Salt,9\n",
            "inputs output amount", "2 wood + 3 iron|salt|9");
        add("name,product,productCount,product2,productCount2,quantity1,ingredient1,quantity2,"
            "ingredient2\nWindmill,Salt,9,Ale,8,2,Wood,3,Iron\n",
            "amount by_products inputs", "9|8 ale|2 wood + 3 iron");
        add("Building,Inputs,Amount\nWindmill,2 wood,9\n", "inputs amount", "2 wood|9");
        add("Building,Input\nWindmill,Wheat\n", "inputs", "4 wheat*");
        add("Building,Output,Amount,Cycle (s)\nWindmill,none,0,0\n", "output", "");
        for (const char* time : {"150s", "150 sec", "2:30", "0:02:30", "2m 30s", "2m30s", "2.5 min"}) {
            add(QByteArray("Building,Cycle (s)\nWindmill,") + time, "cycle_seconds", "150");
        }
        add("Building,Cycle (min),Build time (h)\nWindmill,2.5,2:30\n", "cycle_seconds build_seconds",
            "150|9000");
        add("Building,Cycle,Upkeep\n,min,gold/min\nWindmill,2,0.5\n", "cycle_seconds upkeep", "120|30 gold");
        add("Building,Upkeep （gold/h）,Amount\nWindmill,２．５,３\n", "upkeep amount", "2.5 gold|3");
        add("Building,Upkeep per day\nWindmill,48 wood\n", "upkeep", "2 wood");
        for (const char* list :
             {"2x Wood; 3x Iron", "wood x2 + iron x3", "\"Wood: 2, Iron: 3\"", "2 wood and 3 iron",
              "2 wood 3 iron", "Wood (2) + Iron (3)", "\"2 wood\n3 iron\"", "\"Wood×2,Iron×3\""}) {
            add(QByteArray("Building,Cost\nWindmill,") + list, "build_cost", "2 wood + 3 iron");
        }
        add("Building,Cost\nWindmill,1 200 gold\n", "build_cost", "1200 gold");
        add("{| class=\"wikitable\"\n|+ Mills\n! rowspan=2 | Building !! rowspan=2 | Input !! colspan=2 | "
            "Cost\n|-\n! Wood !! Stone\n"
            "|- style=\"x\"\n| [[File:m.png|20px]] ''[[Mills|Windmill]]''<ref>old</ref>\n| "
            "{{Icon|Wheat|5}}<br>{{icon|salt}} 1 [[Salt]]\n"
            "| align=\"right\" | 7 <!-- was 9 -->\n| 8\n|}\n",
            "inputs build_cost", "5 wheat + 1 salt|7 wood + 8 stone");
    }

    void cellsAreReadAsTheyAreWritten() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, columns);
        QFETCH(QString, cells);
        QCOMPARE(Imported(game_, "buildings", bytes.toStdString()).cells("buildings", "windmill", columns),
                 cells);
    }

    void whatIsInDoubtIsRefused_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& bytes, const char* message) {
            QTest::newRow(bytes.simplified()) << bytes << message;
        };
        add("Building,Cycle (ticks)\nWindmill,40\n", "has a unit that can't be turned into Cycle (s)");
        add("Building,Amount\n,per min\nWindmill,40\n", "has a unit");
        add("Building,Amount\n", "has only one row");
        add("Building,Output,Amount\n,bread,3\n,ale,4\n", "has values but no name");
        add("Building,Upkeep\nWindmill,3\n", "names no good");
        add("Building,Output,Amount\nWindmill,4 flour,5\n", "is 5, but the output says 4");
        add("Building,Cycle (s)\nWindmill,2:75\n", "not \"2:75\"");
        add("Building,Cycle (s)\nWindmill,3 days\n", "not \"3 days\"");
        add("Building,Input\nWindmill,Wood\n", "needs an amount");
        add("Building,Qty,Input,Qty,Output\nWindmill,5,Wood,3,Flour\n", "unknown heading \"Qty\"");
        add("Building,Amount,Wood cost\nBakery,5,10\n", "unknown heading \"Wood cost\"");
        add("Building,Output,Amount\nSawmill,wood,5\n", "unknown name \"Sawmill\"");
        add("Building,Output\nSawmill,wood\nBakery,bread\n", "unknown name \"Sawmill\"");
        add("Building,Inputs\nBakery,2 yeast\n", "unknown name \"yeast\"");
    }

    void whatIsInDoubtIsRefused() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        LW_VERIFY_CONTAINS(Imported(game_, "buildings", bytes.toStdString()).problems, message);
    }

    void aWikiPageMayHoldOtherTables() {
        const Imported page(game_, "multipliers",
                            "Text, with commas\r\n{| class=\"wikitable\"\r\n! Good !! Plains !! "
                            "Fenland\r\n|-\r\n| Iron || 0.55 || 0.65\r\n"
                            "|-\r\n| Wood || colspan=\"2\" | 2\r\n|}\r\n{|\r\n! Ware !! Price !! "
                            "Stack\r\n|-\r\n| Iron || 12 || 50\r\n|}\r\n");
        QCOMPARE(page.cells("multipliers", "iron", "plains fenland"), "0.55|0.65");
        QCOMPARE(page.cells("multipliers", "wood", "plains fenland"), "2|2");
        LW_VERIFY_CONTAINS(page.notices, "Lines 10 to 12 are another table");
    }

    void addingMakesRowsGoodsAndOwnColumns() {
        const char* sheet = "Building,Output,Cycle,Input,Tier,Code,Remarks\nIndustry\nSawmill,2 Planks,90s,3 "
                            "wood,2,007,loud\n"
                            "Joiner,Chairs,60,1 plank + Glue,3,012,\nHut,,,,1,100,\nGranary,,,,4,200,\n";
        const Imported added(game_, "buildings", sheet, addingAll());
        QCOMPARE(added.cells("buildings", "sawmill", "output amount inputs tier code remarks"),
                 "planks|2|3 wood|2|007|loud");
        QCOMPARE(added.cells("buildings", "joiner", "output amount inputs"), "chairs|1*|1 planks + 1 glue*");
        QCOMPARE(added.cells("buildings", "hut", "output tier"), "|1");
        QCOMPARE(added.cells("civic", "granary", "tier"), "4");
        QCOMPARE(added.project.village().buildings.size(), game_.village().buildings.size() + 3);
        QCOMPARE(added.project.numberAt(JsonPath("own_columns.buildings.tier.values.joiner")), 3);
        LW_VERIFY_CONTAINS(added.notices, "New goods: Planks, Chairs, Glue.");
        LW_VERIFY_CONTAINS(added.notices, "\"plank\" is read as \"Planks\"");
        const Imported again(added.project, "buildings", sheet, addingAll());
        QVERIFY(again.problems.isEmpty() && again.project == added.project);
    }

    void aSecondRecipeIsASecondBuilding() {
        const char* sheet = "Building,Output\nWindmill,3 flour\nWindmill,2 salt\n";
        LW_VERIFY_CONTAINS(Imported(game_, "buildings", sheet).problems,
                           "line 3, column 1 (Building): \"Windmill\" is repeated");
        const Imported added(game_, "buildings", sheet, addingAll());
        QCOMPARE(added.cells("buildings", "windmill", "output") +
                     added.cells("buildings", "windmill_2", "output"),
                 "floursalt");
        QCOMPARE(Imported(added.project, "buildings", sheet).problems, "");
    }

    void anAccentGivesOneNameHoweverItIsTyped() {
        for (const char* name : {"Caf\u00E9", "Cafe\u0301"}) {
            const Imported added(game_, "goods", std::string("Good,Worth,Stack\n,-,-\n") + name + ",3,5\n",
                                 addingAll());
            QCOMPARE(added.cells("goods", "cafe", "name stack"), "Caf\u00E9|5");
        }
    }

    void remarksDoNotBecomeGoods() {
        for (const char* output : {"6 wood/day", "4 flour per cycle", "1k gold", "50% wood", "12"}) {
            const Imported refused(game_, "buildings", std::string("Building,Output\nBakery,") + output,
                                   addingAll());
            LW_VERIFY_CONTAINS(refused.problems, "line 2, column 2");
        }
    }

    void skippingLeavesOutOnlyWhatIsUnknown() {
        const Imported rest(game_, "buildings",
                            "Building,Amount,Inputs,Wood cost\nBrewery,5,2 yeast + 1 wood,10\nSawmill,1,,3\n",
                            {.skipRest = true});
        QVERIFY(rest.project == projectWith({"village.buildings.brewery.amount=5"}));
        for (const char* name :
             {"\"Wood cost\", was skipped", "\"Sawmill\", was skipped", "\"yeast\" was skipped"}) {
            LW_VERIFY_CONTAINS(rest.notices, name);
        }
    }

    void namesAndColumnsCanBeMatched() {
        io::Answers answers = withColumnAnswer({}, "Timber", "build_cost.wood");
        answers.names[{"building", "mill"}] = {io::Verdict::Match, "windmill"};
        answers.names[{"good", "grain"}] = {io::Verdict::Match, "wheat"};
        const Project before =
            projectWith({R"(village.buildings.windmill.build_cost={"stone": 5, "wood": 1})"});
        QCOMPARE(Imported(before, "buildings", "Building,Inputs,Timber\nMill,6 Grain,30\n", answers)
                     .cells("buildings", "windmill", "inputs build_cost"),
                 "6 wheat|30 wood + 5 stone");
    }

    void aSheetOfGoodsIsNotReadSideways() {
        const char* sheet = "Good,Category,Base price\nApples,food,2\nFlour,refined,3\nWool,raw,7\n";
        const QString problems = Imported(game_, "goods", sheet).problems;
        LW_VERIFY_CONTAINS(problems, "unknown heading \"Base price\"");
        LW_VERIFY_CONTAINS(problems, "unknown name \"Wool\"");
        QVERIFY(!problems.contains("Flour\""));
        QCOMPARE(io::likeliestTable(game_, sheet).value_or("").c_str(), "goods");
        QCOMPARE(io::likeliestTable(blankProject(), sheet).value_or("").c_str(), "goods");
        LW_VERIFY_CONTAINS(Imported(game_, "goods", sheet, addingAll()).notices,
                           "If \"Base price\" is \"Worth\"");
    }

    void aColumnOfPrerequisitesIsNotTheColumnOfNames() {
        const Imported added(game_, "buildings",
                             "Name,Unlocked by,Workers\nForge,Quarry,2\nKiln,,3\nLoom,,4\n", addingAll());
        QCOMPARE(added.cells("buildings", "forge", "workers unlocked_by"), "2|Quarry");
    }

    void moreRowsThanAProjectHoldsAreRefused() {
        std::string sheet = "Biome,Description\n";
        for (int row = 0; row < 60; ++row) {
            sheet += "Land " + std::to_string(row) + ",flat\n";
        }
        LW_VERIFY_CONTAINS(Imported(game_, "biomes", sheet, addingAll()).problems,
                           "\"Land 57\" can't be added");
    }
};

LW_TEST(CreatingImportTest)

} // namespace lw::test

#include "creating_import_test.moc"
