#include "app/ui/map/map_canvas.h"
#include "core/kinds/hex/civ5_file.h"
#include "core/project/worlds.h"
#include "tests/app/editor.h"
#include "tests/support/civ5_files.h"
#include "tests/support/hex_maps.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QTemporaryDir>
#include <QTest>

namespace lw::test {

class WorldLayoutTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static app::MapCanvas& canvasOf(Editor& editor) { return editor.find<app::MapCanvas>("Layout map"); }
    static PlainHexes hexesOf(Editor& editor) { return PlainHexes(*canvasOf(editor).map()); }
    static int stepsOf(Editor& editor) { return editor.workspace.document().undoStack().index(); }

    /// Leaves the button down.
    static void carry(Editor& editor, const std::vector<Tile>& path) {
        app::MapCanvas& canvas = canvasOf(editor);
        QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.centreOf(path.front()));
        for (const Tile tile : path) {
            QTest::mouseMove(&canvas, canvas.centreOf(tile));
        }
    }

    static void dragOnMap(Editor& editor, const std::vector<Tile>& path) {
        carry(editor, path);
        QTest::mouseRelease(&canvasOf(editor), Qt::LeftButton, {}, canvasOf(editor).centreOf(path.back()));
    }

    void openIsland(Editor& editor) const {
        putFile(folder_.filePath("Isle.Civ5Map"), QByteArray::fromStdString(civ5Bytes(civ5Island())));
        QVERIFY(editor.workspace.openMapFile(folder_.filePath("Isle.Civ5Map")));
        editor.click("Layout");
    }

private slots:
    void aStartIsDraggedJudgedLiveAndUndone() {
        Editor editor;
        openIsland(editor);
        const QString spread = editor.find<QLabel>("Spread of the starts").text();
        carry(editor, {{4, 4}, {4, 7}, {4, 9}});
        QCOMPARE(hexesOf(editor).markers("start").at(0).tile, (Tile{4, 9}));
        LW_VERIFY_CONTAINS(editor.find<QListWidget>("Warnings").item(0)->text(),
                           "3 tiles from another start");
        QVERIFY(editor.find<QLabel>("Spread of the starts").text() != spread);
        QTest::mouseRelease(&canvasOf(editor), Qt::LeftButton, {}, canvasOf(editor).centreOf({4, 9}));
        QCOMPARE(stepsOf(editor), 1);
        QCOMPARE(editor.find<QComboBox>("World").currentText(), "Isle");

        editor.click("Undo");
        QCOMPARE(editor.workspace.project().text(), Project::defaults().text());
        QCOMPARE(hexesOf(editor).markers("start").at(0).tile, (Tile{4, 4}));
        editor.click("Redo");
        QCOMPARE(hexesOf(editor).markers("start").at(0).tile, (Tile{4, 9}));
    }

    void escapeLeavesNothing() {
        Editor editor;
        openIsland(editor);
        for (const char* page : {"Place", "Paint"}) {
            editor.click(page);
            if (page == std::string_view("Paint")) {
                editor.click("Paint with Snow");
            }
            carry(editor, {{4, 4}, {8, 8}});
            QCOMPARE(stepsOf(editor), 1);
            QTest::keyClick(&canvasOf(editor), Qt::Key_Escape);
            QTest::mouseRelease(&canvasOf(editor), Qt::LeftButton, {}, canvasOf(editor).centreOf({8, 8}));
            QCOMPARE(editor.workspace.document().undoStack().count(), 0);
            QCOMPARE(editor.workspace.project().text(), Project::defaults().text());
        }
    }

    void theKeyboardMovesAStartUntilTheFocusLeaves() {
        Editor editor;
        openIsland(editor);
        app::MapCanvas& canvas = canvasOf(editor);
        canvas.setFocus();
        canvas.select({4, 4});
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Return}) {
            QTest::keyClick(&canvas, key);
        }
        QCOMPARE(hexesOf(editor).markers("start").at(0).tile, (Tile{6, 4}));
        editor.find("How many starts").setFocus();
        editor.click("Place resources anew");
        QTest::keyClick(&canvas, Qt::Key_Escape);
        QCOMPARE(stepsOf(editor), 2);
    }

    void anOpenedMapIsPaintedSettledAndExported() {
        Editor editor;
        openIsland(editor);
        editor.type("How many starts", "3");
        editor.click("Place starts anew");
        editor.click("Paint");
        editor.click("Resource");
        editor.click("Paint with Horses");
        editor.type("Amount", "7");
        dragOnMap(editor, {{10, 10}});
        editor.click("River");
        dragOnMap(editor, {{12, 6}, {12, 0}});
        QCOMPARE(stepsOf(editor), 3);
        QVERIFY(canvasOf(editor).map()->rivers.size() > 8);

        const QString path = folder_.filePath("out.Civ5Map");
        chooseFileInNextDialog(path, [] { onNextDialog([](QDialog& notice) { notice.accept(); }); });
        editor.click("Export as a Civilization V Map");
        const auto file = hexworld::readCiv5File(contentsOf(path).toStdString()).value();
        QCOMPARE(std::ranges::count(file.tiles, true, &hexworld::Civ5Tile::start), 3);
        QCOMPARE(file.tiles[file.size.indexOf({10, 10})].quantity, 7);
    }

    void everyKindHasARectangleAndALine() {
        Editor editor("layout");
        editor.workspace.document().replace("Shrink", hexProject({"size=duel"}));
        for (const auto& [kind, swatch] :
             {std::pair{"Village", "Pitch"}, {"Classic", "Jungle"}, {"Hex", "Desert"}}) {
            editor.click(kind);
            editor.click("Paint");
            editor.click(QString("Paint with ") + swatch);
            const Map before = *canvasOf(editor).map();
            const int steps = stepsOf(editor);
            const auto isPainted = [&, name = swatch](Tile tile) {
                const Map& map = *canvasOf(editor).map();
                return map.terrain().classes[map.terrainAt(tile)].name == name;
            };
            editor.click("Rectangle");
            dragOnMap(editor, {{2, 0}, {12, 3}, {5, 1}});
            QVERIFY(isPainted({2, 0}) && isPainted({5, 0}) && isPainted({2, 1}) && isPainted({5, 1}));
            QCOMPARE(canvasOf(editor).map()->terrainAt({11, 1}), before.terrainAt({11, 1}));
            editor.click("Line");
            dragOnMap(editor, {{20, 1}, {20, 9}, {30, 1}});
            QVERIFY(isPainted({25, 1}) && isPainted({30, 1}));
            QCOMPARE(canvasOf(editor).map()->terrainAt({20, 8}), before.terrainAt({20, 8}));
            QCOMPARE(stepsOf(editor), steps + 2);
            QCOMPARE(editor.workspace.kind().name(), kind);
        }
    }

    void aWorldIsLeftForAnotherSeedAndFoundAgainByName() {
        Editor editor("layout");
        editor.click("Classic");
        editor.click("Paint");
        dragOnMap(editor, {{0, 0}});
        editor.click("Next seed");
        QVERIFY(!editor.workspace.subject().file);
        editor.find<QComboBox>("World").setCurrentText("Classic 1");
        QCOMPARE(editor.workspace.seed(), 1U);
        editor.click("Copy world");
        editor.click("Map");
        QCOMPARE(
            editor.workspace.map().map().terrain().classes[editor.workspace.map().map().terrainAt({0, 0})].id,
            "desert");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Classic 1 (2)");
        editor.click("Layout");
        editor.click("Delete world");
        QVERIFY(!editor.workspace.subject().file);
        QCOMPARE(worldsOf(editor.workspace.project(), "classic").size(), 1U);
    }

    void closingAFileBringsTheSeedBack() {
        Editor editor;
        editor.workspace.setSeed(41);
        openIsland(editor);
        editor.click("Close the map file");
        QCOMPARE(editor.workspace.seed(), 41U);
        openIsland(editor);
        dragOnMap(editor, {{4, 4}, {5, 6}});
        editor.click("Village");
        QCOMPARE(editor.workspace.seed(), 41U);
    }
};

LW_TEST(WorldLayoutTest)

} // namespace lw::test

#include "world_layout_test.moc"
