#include "app/ui/map/map_canvas.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QTest>
#include <QTreeWidget>
#include <nlohmann/json.hpp>

namespace lw::test {

class SiteVisitTest : public QObject {
    Q_OBJECT

    /// The site nearest to the middle, which stays in sight when the map is zoomed.
    static Marker middleSite(const Map& world) {
        const Tile middle{world.size.width / 2, world.size.height / 2};
        return *std::ranges::min_element(world.markers, {}, [middle](const Marker& marker) {
            return std::pair(marker.type != "site", squaredDistance(marker.tile, middle));
        });
    }

private slots:
    void aSiteLeadsToItsVillageAndBack_data() {
        QTest::addColumn<QString>("kind");
        QTest::newRow("classic") << "Classic";
        QTest::newRow("hex") << "Hex";
    }

    void aSiteLeadsToItsVillageAndBack() {
        QFETCH(QString, kind);
        Editor editor;
        editor.click(kind);
        editor.workspace.setSeed(7);
        auto& canvas = editor.find<app::MapCanvas>("Map");
        canvas.zoom(1);
        const Map world = *canvas.map();
        const app::Camera camera = canvas.camera();
        const Marker settlement = middleSite(world);
        const Map village = villageMap(Project::defaults(), settlement.biome, fnv1a(settlement.id));

        QTest::mouseMove(&canvas, canvas.centreOf(settlement.tile));
        QTRY_VERIFY(editor.visibleText().contains("Double-click or Enter"));
        LW_VERIFY_CONTAINS(editor.visibleText(), biomeOf(Project::defaults(), settlement.biome).name.c_str());
        const int stone = tileCounts(village.terrain())[village::indexOf(terrains::stone)];
        LW_VERIFY_CONTAINS(editor.visibleText(), QString("Stone %1 ").arg(stone));
        LW_VERIFY_CONTAINS(editor.visibleText(), (settlement.label + ", with ").c_str());

        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.centreOf(settlement.tile));
        QVERIFY(*canvas.map() == village);
        LW_VERIFY_CONTAINS(editor.visibleText(), settlement.id.c_str());
        QVERIFY(!editor.visibleText().contains("Double-click or Enter"));

        // Browsing other villages keeps the way back.
        editor.choose("Next Seed");
        editor.click("Back to the world");
        QVERIFY(*canvas.map() == world);
        QVERIFY(canvas.camera() == camera);
        QCOMPARE(canvas.selected(), settlement.tile);
        QVERIFY(!editor.workspace.visit() && !editor.workspace.document().isModified());
    }

    void aBiomeThatCanHaveNoSitesSaysWhy() {
        Editor editor;
        editor.click("Hex");
        editor.click("Villages");
        QVERIFY(!editor.visibleText().contains("No ground leads to"));
        const Project& project = Project::defaults();
        editor.workspace.document().replace(
            "Add", project
                       .with({Edit::setJson(JsonPath("village.biomes.tundra"),
                                            *project.find(JsonPath("village.biomes.plains"))),
                              Edit::setJson(JsonPath("village.biomes.tundra.short_name"), "Tundra")})
                       .value());
        QTRY_VERIFY(editor.visibleText().contains("No ground leads to Tundra."));
        QCOMPARE(editor.find<QTreeWidget>("Village sites by biome").topLevelItemCount(), 8);
    }

    void theKeyboardMakesTheSameTrip() {
        Editor editor;
        editor.click("Hex");
        editor.click("Villages");
        auto& list = editor.find<QTreeWidget>("Village sites by biome");
        list.setFocus();
        list.setCurrentItem(list.topLevelItem(1));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Return}) {
            QTest::keyClick(&list, key);
        }
        QCOMPARE(editor.workspace.map().map().variant, "riverlands");
        QTest::keyClick(&editor.window, Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(editor.workspace.kind().id(), "hex");
        QTest::keyClick(&editor.find<app::MapCanvas>("Map"), Qt::Key_Return);
        QVERIFY(editor.workspace.visit().has_value());
        editor.click("Classic");
        QVERIFY(!editor.workspace.visit().has_value());
    }
};

LW_TEST(SiteVisitTest)

} // namespace lw::test

#include "site_visit_test.moc"
