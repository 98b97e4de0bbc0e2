#include "app/map_art/building_names.h"
#include "app/map_art/site_overlay.h"
#include "app/ui/map/map_canvas.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QPainter>
#include <QTest>

namespace lw::test {

class VillageMarksTest : public QObject {
    Q_OBJECT

    static Marker hutAt(Tile corner, const std::string& name) {
        Marker hut;
        hut.tile = corner;
        hut.footprint = {2, 2};
        hut.label = name;
        return hut;
    }

private slots:
    void sitesTintTheMapAndLeaveItReadable() {
        const economy::FreeSites free{.footprint = {1, 1},
                                      .sites = {{{0, 0}, 30}, {{1, 0}, 20}, {{2, 0}, 10}}};
        const auto greysOver = [&free](const QColor& ground) {
            QImage image(80, 20, QImage::Format_RGB32);
            image.fill(ground);
            QPainter painter(&image);
            app::sitesOverlay(free)(painter, 20, TileRect::at({}, {4, 1}));
            painter.end();
            return std::array{qGray(image.pixel(30, 10)), qGray(image.pixel(50, 10)),
                              qGray(image.pixel(70, 10))};
        };
        const auto dark = greysOver(Qt::black);
        const auto light = greysOver(Qt::white);
        // More than half of the map's contrast is left, the better site is lighter, and the rest is
        // untouched.
        QVERIFY(light[0] - dark[0] > 128 && light[1] - dark[1] > 128);
        QVERIFY(dark[0] > dark[1] && dark[1] > 0);
        QCOMPARE(light[2] - dark[2], 255);
    }

    void namesAreWholeApartAndOnTheMap() {
        const std::vector huts{hutAt({0, 0}, "Charcoal Burner"), hutAt({4, 10}, "Hunter's Lodge"),
                               hutAt({6, 10}, "Fishing Hut"), hutAt({18, 18}, "Bakery"),
                               hutAt({16, 18}, "Bakery")};
        const auto names = app::placeBuildingNames(huts, {20, 20}, 16);
        QStringList texts;
        for (const app::BuildingName& name : names) {
            texts += name.text;
            QVERIFY(QRect(0, 0, 320, 320).contains(name.plate));
            QCOMPARE(std::ranges::count_if(
                         names, [&](const auto& other) { return other.plate.intersects(name.plate); }),
                     1);
        }
        QCOMPARE(texts, QStringList({"Charcoal Burner", "Hunter's Lodge", "Fishing Hut", "Bakery"}));
        QCOMPARE(app::placeBuildingNames(huts, {20, 20}, 64).size(), huts.size());
    }

    void aMapOfAnotherSeedIsShownUnmarkedBesideThePin() {
        Editor editor;
        editor.click("Pin to Compare");
        editor.click("Next seed");
        LW_VERIFY_CONTAINS(editor.visibleText(), "another seed");
        QCoreApplication::processEvents();
        const QImage besideAnother = editor.find<app::MapCanvas>("Map").grab().toImage();
        editor.click("Pin to Compare");
        editor.click("Pin to Compare");
        LW_VERIFY_CONTAINS(editor.visibleText(), "no change yet");
        QCoreApplication::processEvents();
        QCOMPARE(editor.find<app::MapCanvas>("Map").grab().toImage(), besideAnother);
    }
};

LW_TEST(VillageMarksTest)

} // namespace lw::test

#include "village_marks_test.moc"
