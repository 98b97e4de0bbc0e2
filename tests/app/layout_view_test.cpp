#include "app/ui/map/map_canvas.h"
#include "core/kinds/village/layout/layout_map.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

namespace lw::test {

class LayoutViewTest : public QObject {
    Q_OBJECT

    static app::MapCanvas& canvasOf(Editor& editor) { return editor.find<app::MapCanvas>("Layout map"); }
    static const village::Layout& layoutOf(Editor& editor) {
        return editor.workspace.project().village().layouts.at(0);
    }

    static void dragOnMap(Editor& editor, Tile from, Tile to) {
        app::MapCanvas& canvas = canvasOf(editor);
        QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.centreOf(from));
        QTest::mouseMove(&canvas, canvas.centreOf(to));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, canvas.centreOf(to));
    }

    static void placeOnBestSites(Editor& editor, const QString& building, const QString& count) {
        editor.find<QComboBox>("Building").setCurrentText(building);
        editor.type("How many to place", count);
        editor.click("Place on best sites");
    }

    static QStringList ledgerGoods(Editor& editor) {
        QStringList goods;
        const auto& ledger = editor.find<QTreeWidget>("Ledger");
        for (int row = 0; row < ledger.topLevelItemCount(); ++row) {
            goods += ledger.topLevelItem(row)->text(0);
        }
        return goods;
    }

private slots:
    void buildingsArePlacedMovedRemovedAndUndone() {
        Editor editor("layout");
        editor.click("Paint");
        editor.click("Paint with Grass");
        dragOnMap(editor, {34, 20}, {34, 30});
        editor.click("Build");
        editor.find<QComboBox>("Building").setCurrentText("Bakery");
        dragOnMap(editor, {34, 22}, {34, 22});
        QVERIFY(layoutOf(editor).buildings.back() == (village::PlacedBuilding{"bakery", {34, 22}}));
        LW_VERIFY_CONTAINS(editor.visibleText(), "haul (10 tiles)");

        dragOnMap(editor, {35, 23}, {35, 28});
        QCOMPARE(layoutOf(editor).buildings.back().corner, (Tile{34, 27}));
        dragOnMap(editor, {35, 28}, {20, 28});
        LW_VERIFY_CONTAINS(editor.visibleText(), "may not stand in the clearing");
        QCOMPARE(layoutOf(editor).buildings.back().corner, (Tile{34, 27}));

        QTest::mouseClick(&canvasOf(editor), Qt::LeftButton, {}, canvasOf(editor).centreOf({34, 27}));
        QTest::keyClick(&canvasOf(editor), Qt::Key_Delete);
        QCOMPARE(layoutOf(editor).buildings.size(), 3U);
        QCOMPARE(editor.workspace.document().undoStack().count(), 4);
        editor.workspace.document().undoStack().setIndex(0);
        QCOMPARE(editor.workspace.project().text(), Project::defaults().text());
    }

    void aBreadChainShowsInTheLedger() {
        Editor editor("layout");
        placeOnBestSites(editor, "Wheat Farm", "2");
        placeOnBestSites(editor, "Windmill", "1");
        placeOnBestSites(editor, "Bakery", "2");
        QCOMPARE(layoutOf(editor).buildings.size(), 8U);
        QCOMPARE(ledgerGoods(editor), (QStringList{"Bread*", "Wheat*", "Flour*"}));

        editor.click("Next seed");
        QVERIFY(ledgerGoods(editor).isEmpty());
        editor.find<QComboBox>("Layout").setCurrentText("Plains 1");
        QCOMPARE(editor.workspace.seed(), 1U);
        QCOMPARE(ledgerGoods(editor).size(), 3);
    }

    void aLayoutMovesWithTheCentreAndLosesNothing() {
        Editor editor("layout");
        editor.click("Paint");
        editor.click("Paint with Pitch");
        dragOnMap(editor, {1, 1}, {1, 1});
        const Project drawn = editor.workspace.project();
        const Tile hall = layoutOf(editor).buildings.front().corner;
        const auto resize = [&](int size) {
            QVERIFY(editor.workspace.document().apply(
                "Resize", {Edit::setNumber(JsonPath("village.generator.size"), size)}));
        };
        resize(32);
        QCOMPARE(layoutOf(editor).buildings.front().corner, (hall - Tile{8, 8}));
        QCOMPARE(editor.workspace.project().numberAt(JsonPath("format")), 2);
        resize(48);
        QVERIFY(editor.workspace.project() == drawn);
        resize(32);
        dragOnMap(editor, {3, 3}, {3, 3});
        resize(96);
        dragOnMap(editor, {1, 1}, {1, 1});
        QCOMPARE(layoutOf(editor).buildings.front().corner, (hall + Tile{24, 24}));
        QCOMPARE(layoutOf(editor).paint.count(), 15);
        for (const Tile tile : {Tile{1, 1}, {25, 25}, {35, 35}}) {
            QCOMPARE(layoutOf(editor).paint.at(tile), terrains::pitch);
        }
    }

    void theBestSitesSpareTheDepositsThatOthersNeed() {
        Editor editor("layout");
        placeOnBestSites(editor, "Bakery", "1000");
        LW_VERIFY_CONTAINS(editor.visibleText(), "without covering a deposit");
        const Map& map = *canvasOf(editor).map();
        QVERIFY(village::buildingsOn(map).size() > 20);
        for (const Marker& building : village::buildingsOn(map)) {
            forEachTile(building.area(), [&](Tile tile) {
                QVERIFY(village::terrainAt(map.terrainAt(tile)) < terrains::stone);
            });
        }
    }

    void aSliderFlagsABuildingButKeepsIt() {
        Editor editor("layout");
        placeOnBestSites(editor, "Iron Mine", "1");
        editor.drag("Iron", {0});
        LW_VERIFY_CONTAINS(editor.visibleText(), "needs iron under it");
        QCOMPARE(layoutOf(editor).buildings.size(), 4U);
        QVERIFY(ledgerGoods(editor).isEmpty());
        editor.click("Remove idle buildings");
        QCOMPARE(layoutOf(editor).buildings.size(), 3U);
        editor.click("Undo");
        editor.click("Undo");
        QCOMPARE(ledgerGoods(editor), QStringList{"Iron"});
    }

    void fillStopsAtTheClearingAndEraseRestores() {
        Editor editor("layout");
        const Layer generated = canvasOf(editor).map()->terrain();
        editor.click("Paint");
        editor.click("Paint with Water");
        dragOnMap(editor, {10, 24}, {40, 24});
        QCOMPARE(layoutOf(editor).paint.at({15, 24}), terrains::water);
        QVERIFY(!layoutOf(editor).paint.at({16, 24}));
        editor.click("Paint with Pitch");
        editor.click("Fill");
        dragOnMap(editor, {12, 24}, {12, 24});
        QCOMPARE(layoutOf(editor).paint.at({15, 23}), terrains::pitch);
        editor.click("Undo");
        editor.click("Erase");
        dragOnMap(editor, {10, 24}, {40, 24});
        QVERIFY(canvasOf(editor).map()->terrain() == generated);
        QVERIFY(layoutOf(editor).paint.rows(defaultTerrains()).empty());
    }

    void aRuleAsksForAPlaceNearTheCentre() {
        Editor editor("layout");
        editor.find<QComboBox>("Building").setCurrentText("Bakery");
        editor.click("Edit site rules");
        editor.click("From centre");
        editor.type("Farthest from the centre", "12");
        editor.click("Reachable");
        LW_VERIFY_CONTAINS(editor.visibleText(),
                           "a place 10 to 12 tiles from the centre, and a place reachable from the clearing");
    }

    void frontiersTerrainsArePaintedAndWalked() {
        Editor editor("layout");
        editor.choose("New Frontier Project");
        editor.click("Paint");
        editor.click("Paint with Clay");
        dragOnMap(editor, {10, 24}, {10, 24});
        QCOMPARE(layoutOf(editor).paint.at({10, 24}),
                 editor.workspace.project().village().terrains.find("clay"));
        editor.choose("Haul Follows the Walk");
        QVERIFY(layoutOf(editor).walk == (WalkRules{.haul = true}));
    }

    void aRuleIsEditedLive() {
        Editor editor("layout");
        editor.find<QComboBox>("Building").setCurrentText("Windmill");
        editor.click("Edit site rules");
        editor.type("Farthest distance", "1");
        const auto rule = [&] { return buildingOf(editor.workspace.project(), "windmill").site; };
        QCOMPARE(rule().clause.within, 1);
        LW_VERIFY_CONTAINS(editor.visibleText(), "Needs no trees within 1 tile,");
        editor.type("Nearest distance", "5");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Must not exceed");
        QCOMPARE(rule().clause.from, 0);
        editor.click("Add clause");
        editor.find<QComboBox>("How the clauses combine").setCurrentText("None of these");
        QVERIFY(rule().form == SiteRule::Form::Not && rule().parts.at(0).parts.size() == 2);
    }
};

LW_TEST(LayoutViewTest)

} // namespace lw::test

#include "layout_view_test.moc"
