#include "app/charts/chart_view.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/map/map_gallery.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QTest>

namespace lw::test {

using app::MapCanvas;

class MapViewTest : public QObject {
    Q_OBJECT

    static const Map& shownMap(Editor& editor) { return *editor.find<MapCanvas>("Map").map(); }

private slots:
    void aDragRepaintsTheMapAndIsOneUndoStep() {
        Editor editor;
        const QImage before = editor.find<MapCanvas>("Map").grab().toImage();
        const int meadowBefore = tileCounts(shownMap(editor).terrain())[1];
        editor.drag("Meadow", {450, 550, 700});
        QVERIFY(editor.workspace.project() == projectWith({"village.biomes.plains.terrain.meadow=0.7"}));
        QVERIFY(tileCounts(shownMap(editor).terrain())[1] > meadowBefore);
        QVERIFY(editor.find<MapCanvas>("Map").grab().toImage() != before);
        QVERIFY(editor.window.isWindowModified());
        QCOMPARE(editor.workspace.document().undoStack().count(), 1);

        QTest::keySequence(&editor.window, QKeySequence::Undo);
        QCOMPARE(editor.find<MapCanvas>("Map").grab().toImage(), before);
        QCOMPARE(editor.find<QSlider>("Meadow").value(), 350);
        QVERIFY(!editor.window.isWindowModified());
        editor.click("Redo");
        QCOMPARE(editor.find<QLineEdit>("Meadow value").text(), "0.7");
    }

    void aSliderChangesWhatCanBeBuilt() {
        Editor editor;
        editor.find<QComboBox>("Charted good").setCurrentText("Pitch");
        const auto plainsBar = [&] {
            return std::get<app::BarChartSpec>(editor.find<app::ChartView>("Chart").spec())
                .series[0]
                .bars[0]
                .value;
        };
        QVERIFY(!plainsBar());
        editor.drag("Pitch", {80});
        QCOMPARE(plainsBar().value(), 3 * 3600 / 153.0 * 0.6);
        LW_VERIFY_CONTAINS(editor.visibleText(), "12 clumps");
    }

    void theChartSwitchesToWhatMapsAllow() {
        Editor editor;
        const auto mountains = [&] {
            return std::get<app::BarChartSpec>(editor.find<app::ChartView>("Chart").spec()).series[0].bars[3];
        };
        editor.click("Achievable");
        QTRY_VERIFY_WITH_TIMEOUT(mountains().spread.has_value(), 60'000);
        // No mine can be nearer than the clearing's edge, 9 tiles from the stockpile.
        QCOMPARE(mountains().spread->max, 3 * 3600 / (140 + 1.5 * 9) * 1.9);
        editor.click("Table");
        QCOMPARE(mountains().value.value(), 3 * 3600 / 143.0 * 1.9);
    }

    void typedValuesKeepTheirDecimalsAndReset() {
        Editor editor;
        editor.type("Iron value", "0,004");
        QCOMPARE(biomeOf(editor.workspace.project(), "plains").terrain[terrains::iron].count, 4000);
        editor.type("Water value", "0.9");
        LW_VERIFY_CONTAINS(editor.visibleText(), "river, 28.2 tiles wide");
        // The field has the focus, but nothing typed, so the key is the project's.
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Undo);
        editor.click("Reset Iron");
        QVERIFY(editor.workspace.project() == Project::defaults());
    }

    void aBadValueIsExplainedAndTheOldOneKept() {
        Editor editor;
        editor.type("Trees value", "1.5");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Enter a number from 0 to 1");
        QCOMPARE(editor.find<QLineEdit>("Trees value").text(), "0.12");
        editor.click("Map size");
        editor.type("Map: Clear radius value", "22");
        LW_VERIFY_CONTAINS(editor.visibleText(), "no room for the starter");
        QVERIFY(!editor.window.isWindowModified());
        editor.type("Map: Size value", "64");
        QCOMPARE(shownMap(editor).size, (GridSize{64, 64}));
    }

    void browsingNeverModifiesTheProject() {
        Editor editor;
        QTest::keyClick(&editor.find<QComboBox>("Biome"), Qt::Key_Down);
        editor.type("Seed or village id", "4294967296");
        editor.click("Next seed");
        QCOMPARE(shownMap(editor), villageMap(Project::defaults(), "riverlands", 4294967297));
        editor.drag("Seed", {999});
        QCOMPARE(shownMap(editor).seed, 4294967999);
        editor.type("Seed or village id", "foobar");
        QCOMPARE(shownMap(editor).seed, 0x85944171F73967E8);
        editor.type("Seed or village id", "18446744073709551616");
        LW_VERIFY_CONTAINS(editor.visibleText(), "too large");
        editor.click("2  Water");
        QCOMPARE(shownMap(editor),
                 villageMap(Project::defaults(), "riverlands", 0x85944171F73967E8, StageIndex{1}));
        QCOMPARE(editor.workspace.document().undoStack().count(), 0);
    }

    void theInspectorExplainsAClickedTile() {
        Editor editor;
        auto& canvas = editor.find<MapCanvas>("Map");
        const Tile outcrop = shownMap(editor).markers.back().tile;
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.centreOf(outcrop));
        LW_VERIFY_CONTAINS(editor.visibleText(), QString("Tile %1, %2: Stone").arg(outcrop.x).arg(outcrop.y));
        LW_VERIFY_CONTAINS(editor.visibleText(), "The starter outcrop");
        QTest::keyClick(&canvas, Qt::Key_Left);
        LW_VERIFY_CONTAINS(editor.visibleText(), QString("Tile %1, %2").arg(outcrop.x - 1).arg(outcrop.y));
    }

    void theWheelZoomsAtThePointerAndADragPans() {
        Editor editor;
        auto& canvas = editor.find<MapCanvas>("Map");
        const app::Camera fitted = canvas.camera();
        const QPoint pointer = canvas.centreOf({5, 40});
        QWheelEvent wheel(pointer, canvas.mapToGlobal(pointer), {}, {0, 480}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.camera().tileSize >= 2 * fitted.tileSize);
        QCOMPARE(canvas.camera().tileAt(pointer), (Tile{5, 40}));

        const QPoint origin = canvas.camera().origin;
        QTest::mousePress(&canvas, Qt::LeftButton, {}, {300, 300});
        QTest::mouseMove(&canvas, {250, 340});
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, {250, 340});
        QCOMPARE(canvas.camera().origin, origin + QPoint(-50, 40));
        QTest::keyClick(&canvas, Qt::Key_F);
        QCOMPARE(canvas.camera(), fitted);
    }

    void aPinnedMapStaysAndChangesAreCounted() {
        Editor editor;
        editor.click("Pin to Compare");
        editor.type("Iron value", "0.05");
        const Map& pinned = *editor.find<MapCanvas>("Pinned map").map();
        QCOMPARE(pinned, villageMap(Project::defaults(), "plains", 1));
        const int newIron = tileCounts(shownMap(editor).terrain())[5] - tileCounts(pinned.terrain())[5];
        LW_VERIFY_CONTAINS(editor.visibleText(), QString("%1 tiles changed").arg(newIron));
    }

    void allBiomesShareTheSeedAndOpenOnADoubleClick() {
        Editor editor;
        editor.click("All biomes");
        editor.click("Next seed");
        auto& gallery = editor.find<app::MapGallery>("Maps of all biomes");
        QCOMPARE(gallery.items().size(), 7U);
        QCOMPARE(gallery.items()[4].map, villageMap(Project::defaults(), "wildwood", 2));
        QTest::mouseClick(&gallery, Qt::LeftButton, {}, gallery.rectOf(4).center());
        QTest::mouseDClick(&gallery, Qt::LeftButton, {}, gallery.rectOf(4).center());
        QCOMPARE(shownMap(editor).variant, "wildwood");
    }

    void aMissingDepositIsSaidOnTheMap() {
        Editor editor;
        const QString warning = "No iron: its one clump fell in the clearing";
        for (int tries = 0; tries < 100 && !editor.visibleText().contains(warning); ++tries) {
            editor.workspace.setSeed(editor.workspace.seed() + 1);
        }
        LW_VERIFY_CONTAINS(editor.visibleText(), warning);
        QCOMPARE(tileCounts(shownMap(editor).terrain())[5], 0);
    }
};

LW_TEST(MapViewTest)

} // namespace lw::test

#include "map_view_test.moc"
