#include "app/views/realm/plan_canvas.h"
#include "core/base/ids.h"
#include "core/economy/production.h"
#include "core/project/entries.h"
#include "core/project/tables.h"
#include "core/project/templates.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTest>

#include <set>

namespace lw::test {

class BlankStartTest : public QObject {
    Q_OBJECT

    static void nameInNextDialog(const QString& name) {
        onNextDialog([name](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            field->setText(name);
            QTest::keyClick(field, Qt::Key_Return);
        });
    }

private slots:
    void everyViewSaysWhatToAddFirst() {
        Editor editor;
        editor.choose("New Blank Project");
        for (const char* view : {"map", "layout", "balance", "survey", "realm"}) {
            QVERIFY(editor.window.showView(view));
            LW_VERIFY_CONTAINS(editor.visibleText(), "First, add a biome");
        }
    }

    void threeNamesGiveAPlan() {
        Editor editor("realm");
        editor.choose("New Blank Project");
        for (const auto& [button, name] :
             {std::pair{"Add biome", "Moon"}, {"Add good", "Ice"}, {"Add building", "Drill"}}) {
            nameInNextDialog(name);
            editor.click(button);
        }
        const auto& canvas = editor.find<app::PlanCanvas>("Plan");
        QTRY_VERIFY_WITH_TIMEOUT(
            canvas.diagram() != nullptr && editor.visibleText().contains("No plan does better"), 60'000);
        // Four villages of 40 drills, each making 30 an hour, and a tenth lost from three of them.
        QCOMPARE(qRound(canvas.diagram()->plan().basketsPerHour), 40 * 30 + 3 * 40 * 27);
        editor.choose("Undo");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Next, add a building");
    }

    void theWindowKeepsItsHeightWhenTheViewAppears() {
        Editor editor("balance", {1093, 600});
        editor.choose("New Blank Project");
        QApplication::processEvents();
        const int height = editor.window.height();
        editor.workspace.document().replace("Import", Project::defaults());
        QApplication::processEvents();
        QVERIFY(!editor.visibleText().contains("First, add a biome"));
        QCOMPARE(editor.window.height(), height);
    }

    void anotherGameOpensOnAGoodThatItMakes() {
        Editor editor("balance");
        editor.workspace.setGood(indexOfId(Project::defaults().village().goods, "iron", "good").value());
        editor.workspace.document().startNew(projectWith({"village.buildings.iron_mine.output=stone"}));
        QVERIFY(economy::makerOf(editor.workspace.project().village(), editor.workspace.good()) != nullptr);
    }

    void biomesAndGoodsStartWithColoursOfTheirOwn() {
        Project game = blankProject();
        for (const auto& [kind, id] : {std::pair{EntryKind::Good, "amber"},
                                       {EntryKind::Biome, "heath"},
                                       {EntryKind::Good, "ale"},
                                       {EntryKind::Biome, "crags"}}) {
            game = game.with(addEntry(game, kind, {id, id}).value()).value();
        }
        const village::Rules& rules = game.village();
        const std::set colours{rules.goods[0].color.hex(), rules.goods[1].color.hex(),
                               rules.biomes[0].color.hex(), rules.biomes[1].color.hex()};
        QCOMPARE(colours.size(), 4U);
    }

    void aTableTakesAColumnOfOnesOwn() {
        Editor editor("balance");
        editor.click("Goods");
        nameInNextDialog("Category");
        editor.choose("Add a column of your own");
        QCOMPARE(buildTable(editor.workspace.project(), "goods")->columns.back().label, "Category");
    }
};

LW_TEST(BlankStartTest)

} // namespace lw::test

#include "blank_start_test.moc"
