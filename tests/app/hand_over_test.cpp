#include "core/project/bookmarks.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QCheckBox>
#include <QDialog>
#include <QHeaderView>
#include <QTableWidget>
#include <QtTest>

namespace lw::test {

class HandOverTest : public QObject {
    Q_OBJECT

private slots:
    void bookmarksCompareAndSayWhenTheyChange() {
        Editor editor("survey");
        editor.click("Bookmarks");
        editor.type("Seeds to bookmark", "5,17..18");
        auto& table = editor.find<QTableWidget>("Bookmarks");
        QCOMPARE(table.rowCount(), 3);
        QTRY_COMPARE(table.item(2, 3)->text(), "Unchanged");
        const int trees = 6;
        QCOMPARE(table.horizontalHeaderItem(trees)->text(), "Trees");
        table.horizontalHeader()->setSortIndicator(trees, Qt::DescendingOrder);
        for (int row = 0; row < 3; ++row) {
            const Map map =
                villageMap(Project::defaults(), "plains", table.item(row, 1)->text().toULongLong());
            QCOMPARE(table.item(row, trees)->text().toInt(), tileCounts(map.terrain())[2]);
            QVERIFY(table.item(0, trees)->text().toInt() >= table.item(row, trees)->text().toInt());
        }
        QVERIFY(editor.workspace.document().apply(
            "Edit", {Edit::parse("village.biomes.plains.terrain.trees=0.4").value()}));
        QTRY_COMPARE(table.item(0, 3)->text(), "Changed");
        editor.click("Accept change");
        QCOMPARE(table.item(table.currentRow(), 3)->text(), "Unchanged");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Edits have changed 2 bookmarked maps");
    }

    void aBookmarkOpensAsItsOwnMap() {
        Editor editor;
        editor.click("All biomes");
        QVERIFY(editor.window.showView("survey"));
        editor.click("Bookmarks");
        editor.type("Seeds to bookmark", "17");
        emit editor.find<QTableWidget>("Bookmarks").cellDoubleClicked(0, 0);
        QCOMPARE(editor.workspace.seed(), 17U);
        LW_VERIFY_CONTAINS(editor.visibleText(), "Point at a tile");
    }

    void theGamesFileIsUpdatedInPlace() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("index.ts");
        putFile(path, "export const VERSION = 41;\nexport const biomes = [{ id: 'plains', name: 'Old' }];\n");
        Editor editor;
        QString firstChange;
        chooseFileInNextDialog(path, [&] {
            onNextDialog([&](QDialog& dialog) {
                firstChange = dialog.findChild<QTableWidget*>()->item(0, 1)->text();
                dialog.accept();
            });
        });
        editor.choose("Export Biomes for the Game");
        QCOMPARE(firstChange, "plains.name");
        QVERIFY(contentsOf(path).startsWith("export const VERSION = 41;\nexport const biomes = [{ id: "
                                            "'plains', name: 'Greenvale Plains', prod"));
        QVERIFY(!contentsOf(path).contains("fenland"));

        chooseFileInNextDialog(path, [] {
            onNextDialog([](QDialog& dialog) {
                dialog.findChild<QCheckBox*>()->click();
                dialog.accept();
            });
        });
        editor.choose("Export Biomes for the Game");
        QCOMPARE(contentsOf(path).count("id: '"), 7);
    }
};

LW_TEST(HandOverTest)

} // namespace lw::test

#include "hand_over_test.moc"
