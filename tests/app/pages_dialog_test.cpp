#include "app/publish/figure_recipe.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

namespace lw::test {

class PagesDialogTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    static QByteArray mark(const QByteArray& command, const QByteArray& text = "") {
        return "<!-- landwright: " + command + " -->" + text + "<!-- /landwright -->";
    }

    static void inDialog(Editor& editor, const QString& entry, const std::function<void()>& use) {
        onNextDialog([&](QDialog& dialog) {
            use();
            dialog.close();
        });
        editor.choose(entry);
    }

    static QString stateOf(Editor& editor) { return editor.find<QLabel>("State of the pages").text(); }

    static QString listOf(Editor& editor) {
        QString lines;
        for (QTreeWidgetItemIterator item(&editor.find<QTreeWidget>("Pages")); *item != nullptr; ++item) {
            lines += (*item)->text(0) + " | " + (*item)->text(1) + '\n';
        }
        return lines;
    }

    void addFolder(Editor& editor) const {
        chooseFileInNextDialog(folder_->path());
        editor.click("Add Folder");
    }

    /// What the dialog says of a page that holds the clipboard's text.
    QString stateOfCopied(Editor& editor, const QString& name, const QByteArray& before = "") const {
        putFile(folder_->filePath(name), before + QApplication::clipboard()->text().toUtf8());
        QString state;
        inDialog(editor, "Refresh Pages", [&] {
            addFolder(editor);
            QTRY_VERIFY_WITH_TIMEOUT(!stateOf(editor).startsWith("Checking"), 60'000);
            state = stateOf(editor);
        });
        return state;
    }

private slots:
    void init() {
        folder_.emplace();
        QSettings().remove("pages");
        QSettings().remove("export");
    }

    void cleanup() { QSettings().remove("export"); }

    void staleMarksAreShownAndThenRefreshed() {
        const auto page = [](const QByteArray& rate) {
            return "A " + mark("rate iron_mine biome=mountains", rate) + " b " + mark("value 2*3", "6") +
                   '\n';
        };
        putFile(folder_->filePath("a.md"), page("143.5"));
        putFile(folder_->filePath("b.wiki"), mark("map village tile-size=2 output=home.png") +
                                                 mark("chart production good=iron output=iron.png"));
        putFile(folder_->filePath("c.md"), page("1") + mark("tabel terrain"));
        Editor editor;
        QVERIFY(editor.workspace.document().apply(
            "Set", {Edit::setNumber(JsonPath("village.biomes.mountains.productivity.iron"), 2.1)}));
        inDialog(editor, "Refresh Pages", [&] {
            addFolder(editor);
            QTRY_COMPARE_WITH_TIMEOUT(stateOf(editor),
                                      "Out of date: 3 marks in 2 pages. 1 page has problems.", 60'000);
            // 3 iron in 143 seconds times 2.1.
            LW_VERIFY_CONTAINS(listOf(editor), "Line 1: rate iron_mine biome=mountains | 143.5 → 158.6");
            LW_VERIFY_CONTAINS(listOf(editor), "Line 2: unknown mark \"tabel\"");
            QCOMPARE(editor.find<QPlainTextEdit>("Text after").toPlainText(), "158.6");
            QCOMPARE(contentsOf(folder_->filePath("a.md")), page("143.5"));
            editor.click("Refresh Pages");
            QTRY_VERIFY_WITH_TIMEOUT(stateOf(editor).startsWith("Refreshed 3 marks"), 60'000);
        });
        QCOMPARE(contentsOf(folder_->filePath("a.md")), page("158.6"));
        QVERIFY(contentsOf(folder_->filePath("c.md")).startsWith(page("1")));
        QCOMPARE(QImage(folder_->filePath("home.png")).width(), 96);
        QFile::remove(folder_->filePath("c.md"));
        inDialog(editor, "Refresh Pages",
                 [&] { QTRY_COMPARE_WITH_TIMEOUT(stateOf(editor), "Up to date: 4 marks.", 60'000); });
    }

    void aPageThatWasEditedMeanwhileIsKept() {
        putFile(folder_->filePath("a.md"), "A " + mark("value 2*3"));
        Editor editor;
        inDialog(editor, "Refresh Pages", [&] {
            addFolder(editor);
            QTRY_VERIFY_WITH_TIMEOUT(editor.find<QPushButton>("Refresh Pages").isEnabled(), 60'000);
            putFile(folder_->filePath("a.md"), "Rewritten");
            editor.click("Refresh Pages");
            QTRY_COMPARE_WITH_TIMEOUT(stateOf(editor), "Nothing was written.", 60'000);
            LW_VERIFY_CONTAINS(editor.visibleText(), "has been edited since it was checked");
        });
        QCOMPARE(contentsOf(folder_->filePath("a.md")), "Rewritten");
    }

    void aLongCheckCanBeCancelled() {
        putFile(folder_->filePath("a.md"), mark("survey village seeds=1..1000000000 metrics=iron"));
        Editor editor;
        inDialog(editor, "Refresh Pages", [&] {
            addFolder(editor);
            QTRY_COMPARE(stateOf(editor), "Checking a.md…");
            editor.click("Cancel the refresh");
            QCOMPARE(stateOf(editor), "Stopped.");
            QVERIFY(!editor.find<QPushButton>("Refresh Pages").isEnabled());
        });
    }

    void aTableIsShapedAndCopiedAsAMark() {
        Editor editor;
        inDialog(editor, "Export Figure", [&] {
            editor.find<QComboBox>("Figure").setCurrentText("Table");
            QComboBox& tables = editor.find<QComboBox>("Table to export");
            tables.setCurrentIndex(tables.findText("multipliers", Qt::MatchContains));
            editor.click("Text");
            editor.find<QComboBox>("Kind of page").setCurrentText("Wikitext");
            editor.click("All columns");
            LW_VERIFY_CONTAINS(editor.visibleText(), "Tick at least one column");
            QListWidget& columns = editor.find<QListWidget>("Columns");
            columns.item(0)->setText("Resource, raw");
            columns.item(5)->setCheckState(Qt::Checked);
            columns.item(6)->setCheckState(Qt::Checked);
            columns.setCurrentRow(6);
            columns.actions().front()->trigger();
            editor.click("Blank for 1");
            editor.click("Skip blank rows");
            editor.click("Copy Page Mark");
        });
        const QString copied = QApplication::clipboard()->text();
        LW_VERIFY_CONTAINS(copied, "\n! Resource, raw !! Fenland !! Wildwood\n");
        LW_VERIFY_CONTAINS(copied, "Meat ||  || 1.5\n");
        QVERIFY(!copied.contains("Bread"));
        QCOMPARE(stateOfCopied(editor, "p.wiki"), "Up to date: 1 mark.");
    }

    void selectedCellsAreCopiedAsAMark() {
        Editor editor("balance");
        QTableView& sheet = editor.find<QTableView>("Production multipliers");
        const QAbstractItemModel& model = *sheet.model();
        const auto copy = [&](int lastColumn, const QString& entry) {
            sheet.selectionModel()->select({model.index(0, 0), model.index(0, lastColumn)},
                                           QItemSelectionModel::ClearAndSelect);
            for (QAction* action : sheet.findChildren<QAction*>()) {
                if (action->text() == entry) {
                    action->trigger();
                }
            }
            return QApplication::clipboard()->text();
        };
        QCOMPARE(copy(0, "For MDX"),
                 "{/* landwright: table multipliers cell=apples,plains */}1.25{/* /landwright */}");
        QCOMPARE(stateOfCopied(editor, "p.mdx", "It is "), "Up to date: 1 mark.");
        QCOMPARE(
            copy(1, "For Markdown"),
            mark("table multipliers rows=apples columns=plains,riverlands",
                 "\n\n| Good | Plains | Riverlands |\n| --- | ---: | ---: |\n| Apples | 1.25 | 1 |\n\n") +
                '\n');
    }

    void aPlansPictureHasACommand() {
        const io::Recipe recipe{.figure = "view",
                                .kind = "realm",
                                .options = {"--rank=4", "--pin=fenland", "--pin=plains:classic-1-2"}};
        QCOMPARE(app::shellCommand(app::commandOf(recipe)),
                 "plan --rank=4 --pin=fenland --site=classic-1-2 --steady=0.001");
    }
};

LW_TEST(PagesDialogTest)

} // namespace lw::test

#include "pages_dialog_test.moc"
