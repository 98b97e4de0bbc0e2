#include "core/base/ids.h"
#include "core/project/cell_notes.h"
#include "core/project/entries.h"
#include "tests/app/balance_editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

using namespace lw;
using namespace lw::test;

/// What people expect of a table because spreadsheets do it.
class SheetHabitsTest : public QObject {
    Q_OBJECT

    static double valueIn(const BalanceEditor& bench, const std::string& biome, const std::string& good) {
        return *bench.workspace.project().numberAt(
            JsonPath("village.biomes." + biome + ".productivity." + good));
    }

    static QLineEdit* openField(const BalanceEditor& bench) {
        QApplication::processEvents();
        return qobject_cast<QLineEdit*>(bench.sheet.indexWidget(bench.sheet.currentIndex()));
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void aCellWorksOutSumsAndPercentages() {
        BalanceEditor bench;
        const QModelIndex iron = bench.multiplier("mountains", "iron");
        for (const auto& [typed, expected] : {std::pair{"=1.8*1.1", 1.98},
                                              {"+10%", 2.178},
                                              {"-50%", 1.089},
                                              {"=3/150%", 2.0},
                                              {"=1+1/8", 1.125},
                                              {"110%", 1.1}}) {
            bench.typeInto(iron, typed);
            QCOMPARE(valueIn(bench, "mountains", "iron"), expected);
        }
        QLocale::setDefault(QLocale(QLocale::German));
        bench.typeInto(iron, "=1,5*0,75");
        QCOMPARE(valueIn(bench, "mountains", "iron"), 1.125);
        QCOMPARE(bench.steps(), 7);
    }

    void aRefusedCellKeepsItsTextUntilOneMovesOn() {
        BalanceEditor bench;
        const QModelIndex iron = bench.multiplier("mountains", "iron");
        bench.typeInto(iron, "=1/0");
        LW_VERIFY_CONTAINS(bench.visibleText(), "gives no number");
        QCOMPARE(bench.sheet.currentIndex(), iron);
        QCOMPARE(openField(bench)->text(), "=1/0");
        QTest::keyClick(openField(bench), Qt::Key_Escape);
        QVERIFY(!bench.visibleText().contains("gives no number"));

        const auto clickElsewhere = [&] {
            QTest::mouseClick(bench.sheet.viewport(), Qt::LeftButton, {},
                              bench.sheet.visualRect(bench.multiplier("plains", "apples")).center());
        };
        QTest::keyClicks(&bench.sheet, "2");
        QTest::keyClicks(openField(bench), "00");
        clickElsewhere();
        QCOMPARE(openField(bench)->text(), "200");
        QCOMPARE(bench.sheet.currentIndex(), iron);
        LW_VERIFY_CONTAINS(bench.visibleText(), "from 0 to 100");
        clickElsewhere();
        QVERIFY(openField(bench) == nullptr);
        QVERIFY(!bench.visibleText().contains("from 0 to 100"));
        QCOMPARE(bench.steps(), 0);
    }

    void scalingSkipsCellsThatCantApplyAndRoundingFollows() {
        BalanceEditor bench;
        const double plains = valueIn(bench, "plains", "pitch");
        const double fenland = valueIn(bench, "fenland", "pitch");
        bench.sheet.selectRow(bench.multiplier("plains", "pitch").row());
        acceptNextDialogWith("111");
        bench.choose("Scale");
        QCOMPARE(valueIn(bench, "plains", "pitch"), plains);
        QCOMPARE(valueIn(bench, "fenland", "pitch"), fenland * 1.11);

        QVERIFY(bench.model.type({bench.multiplier("fenland", "pitch")}, "1.025"));
        acceptNextDialogWith("0.05");
        bench.choose("Round");
        QCOMPARE(valueIn(bench, "fenland", "pitch"), 1.05);
    }

    void controlEnterFillsTheSelectionWhichIsSummed() {
        BalanceEditor bench;
        bench.select(bench.multiplier("plains", "apples"));
        bench.paste("1\t2\n3\t6\n");
        LW_VERIFY_CONTAINS(bench.visibleText(), "4 numbers. Sum 12, mean 3, from 1 to 6");
        QTest::keyClicks(&bench.sheet, "+");
        QTest::keyClicks(openField(bench), "50%");
        QTest::keyClick(openField(bench), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(bench.copied(), "1.5\t3\n4.5\t9\n");
        QCOMPARE(bench.steps(), 2);
    }

    void sortingOnlyLooksUntilTheOrderIsKept() {
        BalanceEditor bench;
        bench.select(bench.multiplier("mountains", "apples"));
        const int column = bench.sheet.currentIndex().column();
        bench.choose("Sort by This Column, Largest");
        for (int row = 1; row < bench.model.rowCount(); ++row) {
            QVERIFY(bench.model.table().at(row - 1, column).value >=
                    bench.model.table().at(row, column).value);
        }
        QCOMPARE(bench.steps(), 0);
        const std::vector<std::string> shown = idsOf(bench.model.table().rows);
        bench.typeInto(bench.model.index(0, column), "0.01");
        QCOMPARE(valueIn(bench, "mountains", shown.front()), 0.01);
        QCOMPARE(idsOf(bench.model.table().rows), shown);

        bench.choose("Keep This Order");
        QCOMPARE(idsOf(Project::parse(bench.workspace.project().text())->village().goods), shown);
        bench.workspace.document().undoStack().setIndex(0);
        QVERIFY(bench.workspace.project() == Project::defaults());
    }

    void rowsAndColumnsMoveByKeyAndByDrag() {
        BalanceEditor bench;
        const std::vector<std::string> goods = idsOf(Project::defaults().village().goods);
        bench.select(bench.model.index(0, 0), bench.model.index(1, 0));
        QTest::keyClick(&bench.sheet, Qt::Key_Down, Qt::AltModifier);
        QTest::keyClick(&bench.sheet, Qt::Key_Down, Qt::AltModifier);
        const std::vector<std::string> moved = idsOf(bench.workspace.project().village().goods);
        QCOMPARE(std::vector(moved.begin(), moved.begin() + 4),
                 (std::vector{goods[2], goods[3], goods[0], goods[1]}));

        bench.sheet.horizontalHeader()->moveSection(0, 2);
        QCOMPARE(bench.workspace.project().village().biomes[2].id, "plains");
        QCOMPARE(bench.model.table().columns[2].id, "plains");
        QCOMPARE(bench.sheet.horizontalHeader()->logicalIndex(2), 2);
    }

    void aNoteIsSavedAndFollowsItsCell() {
        BalanceEditor bench;
        app::Document& document = bench.workspace.document();
        bench.select(bench.multiplier("mountains", "iron"));
        acceptNextDialogWith("<b>Agreed</b> in March");
        bench.choose("Note");
        LW_VERIFY_CONTAINS(bench.visibleText(), "Note: <b>Agreed</b> in March");
        QCOMPARE(document.project().numberAt(JsonPath("format")), 2);

        QVERIFY(
            document.apply("", *renameEntry(document.project(), EntryKind::Good, "iron", {"ore", "Ore"})));
        QCOMPARE(noteOn(*Project::parse(document.project().text()),
                        JsonPath("village.biomes.mountains.productivity.ore")),
                 "<b>Agreed</b> in March");
        QVERIFY(document.apply("", removeEntry(document.project(), EntryKind::Biome, "mountains")->edits));
        QVERIFY(document.project().find(JsonPath(cellNotesKey)) == nullptr);
    }

    void exportListsThePresentKindsTablesFirst() {
        BalanceEditor bench;
        const auto menus = bench.window.findChildren<QMenu*>();
        QMenu* tables = *std::ranges::find(menus, QString("Export &Table"), &QMenu::title);
        QCOMPARE(tables->actions().first()->text(), "Multipliers…");
        QVERIFY(bench.workspace.setKind("hex"));
        QMetaObject::invokeMethod(tables, "aboutToShow");
        LW_VERIFY_CONTAINS(tables->actions().first()->text(), "Hex");
    }

    void severalEntriesComeAndGoInOneStep() {
        BalanceEditor bench;
        const std::size_t before = bench.model.table().rows.size();
        auto* menu = bench.find<QToolButton>("Add or change a good").menu();
        const auto trigger = [menu](const QString& text) {
            for (QAction* action : menu->actions()) {
                if (action->text().remove('&').startsWith(text)) {
                    action->trigger();
                    return;
                }
            }
            QFAIL(qPrintable(text));
        };
        onNextDialog([](QDialog& dialog) {
            QAbstractButton* add = dialog.findChild<QDialogButtonBox*>()->buttons().first();
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Wool\nIron\n");
            add->click();
            QVERIFY(dialog.isVisible());
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Wool\t Fine cloth \n\nClay\n");
            add->click();
        });
        trigger("Add Several");
        QCOMPARE(bench.model.table().rows.size(), before + 3);
        QCOMPARE(bench.model.table().rows[before + 1].id, "fine_cloth");
        QCOMPARE(bench.steps(), 1);

        bench.select(bench.multiplier("plains", "wool"), bench.multiplier("plains", "clay"));
        onNextDialog([](QDialog& dialog) {
            auto& box = static_cast<QMessageBox&>(dialog);
            const auto buttons = box.buttons();
            (*std::ranges::find(buttons, QString("Remove"), &QAbstractButton::text))->click();
        });
        trigger("Remove 3 goods");
        QCOMPARE(idsOf(bench.model.table().rows), idsOf(Project::defaults().village().goods));
        QCOMPARE(bench.steps(), 2);
    }
};

LW_TEST(SheetHabitsTest)
#include "sheet_habits_test.moc"
