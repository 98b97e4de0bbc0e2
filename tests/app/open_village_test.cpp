#include "app/ui/map/map_canvas.h"
#include "core/base/text.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"
#include "tests/support/tile_maps.h"

#include <QDialog>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

namespace lw::test {

class OpenVillageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static std::string rowsOf(Editor& editor) {
        return join(editor.workspace.project().village().layouts.back().imported->rows(defaultTerrains()),
                    " ");
    }

    static void clickInList(Editor& editor, const QString& text) {
        auto& list = editor.find<QListWidget>("The file's tiles");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.findItems(text, Qt::MatchExactly).at(0)).center());
    }

    static void clickOnMap(Editor& editor, const QString& name, Tile tile) {
        auto& canvas = editor.find<app::MapCanvas>(name);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.centreOf(tile));
    }

    static bool showsSliders(Editor& editor) {
        return std::ranges::any_of(editor.window.findChildren<QSlider*>(), [](const QSlider* slider) {
            return slider->isVisible() && slider->accessibleName().startsWith("Iron");
        });
    }

private slots:
    void initTestCase() {
        putFile(folder_.filePath("shore.tsx"), shoreTileset().toUtf8());
        putFile(folder_.filePath("a.tmx"), shoreMap().toUtf8());
        putFile(folder_.filePath("b.tmx"), shoreMap(20).toUtf8());
        QImage sheet(30, 20, QImage::Format_RGB32);
        sheet.fill(Qt::blue);
        QPainter(&sheet).fillRect(11, 11, 8, 8, Qt::magenta);
        QPainter(&sheet).fillRect(11, 11, 4, 8, Qt::red);
        QVERIFY(sheet.save(folder_.filePath("shore.png")));
    }

    void aGamesVillageIsMappedAndMeasured() {
        putFile(folder_.filePath("oakford.csv"),
                (QByteArray("7,7,7,") + QByteArray("0,").repeated(36) + "0\n").repeated(40));
        Editor editor("layout");
        bool addableTooSoon = true;
        chooseFileInNextDialog(folder_.filePath("oakford.csv"), [&] {
            onNextDialog([&](QDialog& /*dialog*/) {
                clickInList(editor, "0");
                editor.click("Make them Grass");
                addableTooSoon = editor.find<QPushButton>("Add as Layout").isEnabled();
                clickOnMap(editor, "Preview", {1, 5});
                editor.click("Make them Water");
                editor.click("Add as Layout");
            });
        });
        editor.click("Open a village");
        QVERIFY(!addableTooSoon);
        QCOMPARE(editor.workspace.project().village().layouts.at(0).name, "oakford");
        QCOMPARE(editor.find<app::MapCanvas>("Layout map").map()->size, (GridSize{40, 40}));
        editor.click("Metrics");
        const auto metric = [&](const QString& name) {
            return editor.find<QTreeWidget>("Metrics").findItems(name, Qt::MatchExactly).at(0)->text(1);
        };
        QCOMPARE(metric("Water"), "120");
        // Along the one shore, a footprint three tiles high can start in 38 rows, and 13 fit.
        QCOMPARE(metric("Salt Works sites"), "38");
        QCOMPARE(metric("Salt Works capacity"), "13");
    }

    void groupsAreAnsweredAtOnceAndRemembered() {
        Editor editor;
        QImage shell;
        onNextDialog([&](QDialog& /*dialog*/) {
            auto& canvas = editor.find<app::MapCanvas>("Preview");
            const QPoint step(canvas.camera().tileSize / 3, 0);
            shell =
                canvas.grab(QRect(canvas.centreOf({0, 0}) - step, canvas.centreOf({0, 0}) + step)).toImage();
            clickInList(editor, "Mostly red");
            editor.click("Make them Iron");
            editor.click("Read the layer Litter");
            clickInList(editor, "Sea");
            editor.click("Make them Water");
            editor.click("Read the layer Litter");
            editor.click("All the rest is");
            editor.click("Add as Layout");
        });
        editor.window.openFile(folder_.filePath("a.tmx"));
        // The sea shows through the half of the shell that has the transparent colour.
        QCOMPARE(shell.pixelColor(0, 0), Qt::red);
        QCOMPARE(shell.pixelColor(shell.width() - 1, 0), Qt::blue);
        QCOMPARE(rowsOf(editor), "I2~3. 3~3. 3~3. 3~3.");

        onNextDialog([&](QDialog& dialog) {
            editor.click("Clear it");
            editor.click("Add as Layout");
            dialog.close();
        });
        editor.window.openFile(folder_.filePath("b.tmx"));
        QCOMPARE(editor.workspace.project().village().layouts.size(), 2U);
        QCOMPARE(
            tileCounts(editor.find<app::MapCanvas>("Layout map").map()->terrain())[indexOf(terrains::water)],
            0);
        editor.click("Undo");
        editor.click("Undo");
        QVERIFY(editor.workspace.project() == Project::defaults());
    }

    void theClearingIsReportedAndPaintedAndNoSliderShows() {
        putFile(folder_.filePath("lake.csv"), (QByteArray("water,").repeated(29) + "water\n").repeated(30));
        Editor editor("layout");
        QVERIFY(showsSliders(editor));
        onNextDialog([&](QDialog& /*dialog*/) { editor.click("Add as Layout"); });
        emit editor.workspace.villageFileRequested(folder_.filePath("lake.csv"));
        QVERIFY(!showsSliders(editor));
        LW_VERIFY_CONTAINS(editor.visibleText(), "has 289 tiles of water");
        editor.click("Paint");
        editor.click("Paint with Grass");
        clickOnMap(editor, "Layout map", {15, 15});
        const int dry =
            tileCounts(editor.find<app::MapCanvas>("Layout map").map()->terrain())[indexOf(terrains::grass)];
        QVERIFY(dry > 0);
        LW_VERIFY_CONTAINS(editor.visibleText(), QString("has %1 tiles of water").arg(289 - dry));
        editor.click("Clear the clearing");
        QVERIFY(!editor.visibleText().contains("tiles of water"));
        QVERIFY(editor.window.showView("map"));
        QVERIFY(showsSliders(editor));
    }
};

LW_TEST(OpenVillageTest)

} // namespace lw::test

#include "open_village_test.moc"
