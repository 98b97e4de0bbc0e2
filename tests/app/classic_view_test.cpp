#include "app/charts/chart_view.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/table/table_model.h"
#include "tests/app/editor.h"
#include "tests/support/classic_files.h"
#include "tests/support/classic_maps.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

namespace lw::test {

class ClassicViewTest : public QObject {
    Q_OBJECT

    static app::MapCanvas& canvasOf(Editor& editor) { return editor.find<app::MapCanvas>("Map"); }

    static app::BarChartSpec chartTitled(Editor& editor, const QString& title) {
        for (const auto* chart : editor.window.findChildren<app::ChartView*>()) {
            if (chart->isVisible() && headingOf(chart->spec()).title == title) {
                return std::get<app::BarChartSpec>(chart->spec());
            }
        }
        qFatal("No chart has that title.");
    }

private slots:
    void theSwitchBringsItsSlidersAndKeepsTheBiome() {
        Editor editor("map", {1280, 720});
        QVERIFY(editor.workspace.setVariant("fenland"));
        editor.click("Classic");
        QTest::qWait(1);
        QCOMPARE(editor.window.size(), QSize(1280, 720));
        QVERIFY(*canvasOf(editor).map() == classicMap(Project::defaults(), 1));
        QVERIFY(!editor.window.isWindowModified());
        editor.drag("Land mass", {2});
        QVERIFY(*canvasOf(editor).map() == classicMap(projectWith({"classic.generator.land=2"}), 1));
        editor.click("Undo");
        editor.click("Tidy");
        QVERIFY(*canvasOf(editor).map() == classicMap(Project::defaults(), 1, StageIndex{1}));
        editor.click("Village");
        QCOMPARE(canvasOf(editor).map()->variant, "fenland");
    }

    void aListedSiteIsExplainedUnderTheAssumptions() {
        Editor editor;
        editor.click("Classic");
        editor.find<QTableWidget>("Best sites").setCurrentCell(0, 0);
        const Marker best = canvasOf(editor).map()->markers.front();
        QCOMPARE(canvasOf(editor).selected(), best.tile);
        LW_VERIFY_CONTAINS(editor.visibleText(), QString("%1 food").arg(best.stats[1].value));
        editor.find<QComboBox>("Roads").setCurrentText("Rail");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Rail (work 4) adds half");
        QVERIFY(editor.find<QTableWidget>("Best sites").item(0, 2)->text().toInt() > best.stats[1].value);
        QVERIFY(!editor.window.isWindowModified());

        canvasOf(editor).select({0, 20});
        QTest::keyClick(&canvasOf(editor), Qt::Key_Left);
        QCOMPARE(canvasOf(editor).selected(), (Tile{79, 20}));
    }

    void editingAYieldUpdatesChartsAndOverlays() {
        Editor editor;
        editor.click("Classic");
        editor.find<QComboBox>("Overlay").setCurrentText("Defence");
        LW_VERIFY_CONTAINS(editor.find("Legend").accessibleDescription(), "×1.5 ");
        editor.find<QComboBox>("Overlay").setCurrentText("Food");
        const QImage before = canvasOf(editor).grab().toImage();
        editor.click("Balance");
        auto& model = static_cast<app::TableModel&>(*editor.find<QTableView>("Classic terrain").model());
        QVERIFY(model.setData(model.indexOf(JsonPath("classic.terrains.desert.food")), "7", Qt::EditRole));
        const app::Bar desert = chartTitled(editor, "Terrain yields").series[0].bars[0];
        QCOMPARE(desert.value, 7);
        QCOMPARE(desert.before, 0);
        QCOMPARE(chartTitled(editor, "Base against special").series[1].bars[0].value, 4);
        QVERIFY(editor.window.showView("map"));
        QVERIFY(canvasOf(editor).grab().toImage() != before);
        editor.click("Undo");
        QCOMPARE(canvasOf(editor).grab().toImage(), before);
    }

    void everyViewFollowsTheKind() {
        Editor editor("layout");
        editor.click("Classic");
        QCOMPARE(editor.find<app::MapCanvas>("Layout map").map()->kind, "classic");
        editor.click("Survey");
        for (const char* page : {"Heat map", "Search", "Checks", "Bookmarks", "Statistics"}) {
            editor.click(page);
            for (const char* kind : {"Village", "Classic"}) {
                editor.click(kind);
                QTest::qWait(60);
            }
        }
        QVERIFY(editor.find<QComboBox>("Metric").findText("Spread of starts", Qt::MatchStartsWith) >= 0);
    }

    void aMapFileOpensReadOnlyAndADamagedOneChangesNothing() {
        const QTemporaryDir folder;
        const Map world = classicMap(projectWith({"classic.generator.land=2"}), 4321);
        const QByteArray bytes = QByteArray::fromStdString(classicPicture(classicPixels(world)));
        putFile(folder.filePath("CIVIL1.MAP"), bytes);
        putFile(folder.filePath("CIVIL1.SVE"), QByteArray::fromStdString(classicSave(4321)));
        putFile(folder.filePath("CUT.MAP"), bytes.first(500));
        Editor editor("balance");
        chooseFileInNextDialog(folder.filePath("CIVIL1.MAP"));
        editor.choose("Open Map File");
        QVERIFY(canvasOf(editor).map()->layers == world.layers);
        LW_VERIFY_CONTAINS(editor.visibleText(), "CIVIL1.MAP");
        QVERIFY(!editor.visibleText().contains("Land mass") && !editor.window.isWindowModified());

        QString message;
        onNextDialog([&](QDialog& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                message += label->text();
            }
            dialog.reject();
        });
        editor.window.openFile(folder.filePath("CUT.MAP"));
        LW_VERIFY_CONTAINS(message, "The map can");
        QVERIFY(canvasOf(editor).map()->layers == world.layers);
        editor.click("Close the map file");
        QVERIFY(*canvasOf(editor).map() == classicMap(Project::defaults(), 1));
    }
};

LW_TEST(ClassicViewTest)

} // namespace lw::test

#include "classic_view_test.moc"
