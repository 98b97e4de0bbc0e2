#include "core/project/workbook_link.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/workbooks.h"

#include <QtTest>
#include <QtWidgets>

namespace lw::test {

class WorkbookImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString workbook_ = folder_.filePath("studio.xlsx");

    void saveWorkbook(const std::string& price) const {
        putFile(workbook_, QByteArray::fromStdString(
                               xlsxOf({{"Goods", "Good|Base price|Stack\nIron|" + price + "|50\nCloth|10|20"},
                                       {"Buildings", "Building|Output\nLoom|2 cloth"}})));
    }

    static QPushButton& buttonIn(QDialog& dialog, const QString& text) {
        const auto buttons = dialog.findChildren<QPushButton*>();
        return **std::ranges::find_if(
            buttons, [&](const QPushButton* each) { return each->text().remove('&').startsWith(text); });
    }

    static QTableView& gridIn(QDialog& dialog) {
        const auto views = dialog.findChildren<QTableView*>();
        return **std::ranges::find(views, "Sheet to import", &QWidget::accessibleName);
    }

    /// Clicks a cell, and chooses the entry of its menu that starts so.
    static void answer(QDialog& dialog, int row, int column, const QString& entry) {
        QTableView& grid = gridIn(dialog);
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {},
                          grid.visualRect(grid.model()->index(row, column)).center());
        QMenu* menu = grid.findChildren<QMenu*>(Qt::FindDirectChildrenOnly).constLast();
        const QList<QAction*> actions = menu->actions();
        (*std::ranges::find_if(actions, [&](const QAction* each) {
            return each->text().remove('&').startsWith(entry);
        }))->trigger();
        menu->close();
    }

    void importWith(Editor& editor, const std::function<void(QDialog&)>& work) const {
        chooseFileInNextDialog(workbook_, [work] { onNextDialog(work); });
        editor.choose("Import…");
    }

    void importAll(Editor& editor) const {
        importWith(editor, [](QDialog& dialog) {
            answer(dialog, 0, 1, "Match With Worth");
            buttonIn(dialog, "Add").click();
            buttonIn(dialog, "Import").click();
        });
    }

    static double worthIn(const Editor& editor, const std::string& good) {
        return editor.workspace.project().numberAt(JsonPath("village.goods." + good + ".worth")).value_or(-1);
    }

private slots:
    void init() { saveWorkbook("6"); }

    void allSheetsGoInAsOneStep() {
        Editor editor("balance");
        importAll(editor);
        QCOMPARE(worthIn(editor, "cloth"), 10);
        QCOMPARE(buildingOf(editor.workspace.project(), "loom").outputs.front().amount, 2);
        QCOMPARE(editor.workspace.project().numberAt(JsonPath("own_columns.goods.stack.values.iron")), 50);
        QCOMPARE(editor.workspace.document().undoStack().count(), 1);
        editor.workspace.document().undoStack().undo();
        QVERIFY(editor.workspace.project() == Project::defaults());
    }

    void thePreviewSaysThatItGoesIntoTheChosenOption() {
        Editor editor("balance");
        auto& document = editor.workspace.document();
        QVERIFY(document.chooseOption(document.keepAsOption("Cheap", document.project()).value()));
        QString said;
        importWith(editor, [&said](QDialog& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                said += label->text();
            }
            buttonIn(dialog, "Add").click();
            buttonIn(dialog, "Import").click();
        });
        LW_VERIFY_CONTAINS(said, "into the option \"Cheap\"");
        QVERIFY(document.project().find(JsonPath("village.goods.cloth")) != nullptr);
        QVERIFY(document.wholeProject().find(JsonPath("village.goods.cloth")) == nullptr);
        QVERIFY(!workbookLinkOf(document.project()));
    }

    void aProblemIsOnItsCellAndItsRowCanBeSkipped() {
        saveWorkbook("dear");
        Editor editor("balance");
        QString said;
        bool allowed = true;
        importWith(editor, [&](QDialog& dialog) {
            answer(dialog, 0, 1, "Match With Worth");
            buttonIn(dialog, "Add").click();
            said = gridIn(dialog).model()->index(1, 1).data(Qt::AccessibleDescriptionRole).toString();
            allowed = buttonIn(dialog, "Import").isEnabled();
            answer(dialog, 1, 0, "Skip");
            dialog.accept();
        });
        LW_VERIFY_CONTAINS(said, "not \"dear\"");
        QVERIFY(!allowed);
        QCOMPARE(worthIn(editor, "cloth"), 10);
        QVERIFY(editor.workspace.project().isAssumed(JsonPath("village.goods.iron.worth")));
    }

    void aWorkbookThatIsSavedAgainIsOffered() {
        Editor editor("balance");
        importAll(editor);
        QVERIFY(editor.workspace.document().saveAs(folder_.filePath("game.landwright")));
        QCOMPARE(workbookLinkOf(editor.workspace.project())->file, "studio.xlsx");
        QVERIFY(!editor.workspace.document().isModified());
        saveWorkbook("7");
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("1 changed value"), 60'000);
        QCOMPARE(worthIn(editor, "iron"), 6);
        onNextDialog([](QDialog& dialog) { dialog.accept(); });
        editor.click("Review Changes");
        QTRY_COMPARE_WITH_TIMEOUT(worthIn(editor, "iron"), 7, 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.visibleText().contains("1 changed value"), 60'000);
    }

    void changesAreCopiedForTheWorkbook() {
        Editor editor("balance");
        importAll(editor);
        QVERIFY(editor.workspace.document().apply(
            "Edit", {Edit::setNumber(JsonPath("village.goods.cloth.worth"), 12)}));
        QString list;
        onNextDialog([&list](QDialog& dialog) {
            buttonIn(dialog, "Copy This List").click();
            list = QApplication::clipboard()->text();
            buttonIn(dialog, "Copy a Whole Sheet").menu()->actions().constFirst()->trigger();
            dialog.reject();
        });
        editor.choose("Take Changes Back");
        LW_VERIFY_CONTAINS(list, "Goods!B3\tCloth, Worth\t10\t12");
        QVERIFY(QApplication::clipboard()->text().startsWith(
            "Good\tBase price\tStack\nIron\t6\t50\nCloth\t12\t20\n"));
    }
};

LW_TEST(WorkbookImportTest)

} // namespace lw::test

#include "workbook_import_test.moc"
