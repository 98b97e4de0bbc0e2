#include "app/ui/map/map_canvas.h"
#include "core/balance/variation.h"
#include "core/project/templates.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QPainter>
#include <QScreen>
#include <QTest>
#include <hwy/targets.h>

namespace lw::test {

class RepaintTest : public QObject {
    Q_OBJECT

    static constexpr QSize viewport{420, 380};

    static app::MapPainter mapOf(const Project& project, const char* kind, std::size_t variant = 0) {
        return app::MapPainter(project.kind(kind).value()->generator(variant)->generate(3, StageIndex::Last));
    }

    static QImage freshPicture(const Map& map, const app::MapLook& look, const app::Camera& camera) {
        app::CanvasPicture picture;
        picture.show(app::MapPainter(map), look, {});
        return picture.seenBy(camera, viewport).toImage();
    }

    /// How many differ by more than `slack` levels in some channel.
    static int pixelsApart(const QImage& one, const QImage& other, int slack = 0) {
        int count = 0;
        forEachTile(GridSize{one.width(), one.height()}, [&](Tile pixel) {
            const QRgb a = one.pixel(pixel.x, pixel.y);
            const QRgb b = other.pixel(pixel.x, pixel.y);
            const int apart = std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                        std::abs(qBlue(a) - qBlue(b))});
            count += apart > slack ? 1 : 0;
        });
        return count;
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void aVillageRepaintedInPatchesEqualsAFreshOne() {
        const app::MapLook look{.grid = true, .outlines = true};
        // Qt rounds a smoothed edge differently when it is clipped.
        constexpr int edgeRounding = 3;
        int patched = 0;
        int worst = 0;
        for (const Project* start : {&Project::defaults(), &frontierProject()}) {
            for (std::size_t biome = 0; biome < start->village().biomes.size(); ++biome) {
                constexpr std::array tileSizes{7, 12, 19, 30};
                app::Camera camera{tileSizes[biome % tileSizes.size()], {-13, 9}};
                Project project = *start;
                app::CanvasPicture picture;
                picture.show(mapOf(project, "village", biome), look, {});
                picture.seenBy(camera, viewport);
                for (const Parameter& slider : project.kind("village").value()->parameters(biome)) {
                    if (!slider.section.empty() || !slider.color) {
                        continue;
                    }
                    project =
                        project.with(editsToSet(slider, project.numberAt(slider.path).value_or(0) + 0.01))
                            .value();
                    const app::MapPainter map = mapOf(project, "village", biome);
                    const auto patches = picture.show(map, look, {});
                    patched += patches && !patches->empty() ? 1 : 0;
                    camera = camera.moved(patched % 3 == 0 ? QPoint(-17, -11) : QPoint());
                    worst = std::max(worst, pixelsApart(picture.seenBy(camera, viewport).toImage(),
                                                        freshPicture(map.map(), look, camera), edgeRounding));
                }
            }
        }
        QVERIFY2(patched > 15, qPrintable(QString::number(patched)));
        QCOMPARE(worst, 0);
    }

    void theWindowShowsEveryPatch() {
        Editor editor;
        auto& canvas = editor.find<app::MapCanvas>("Map");
        const auto onScreen = [&] {
            QApplication::processEvents();
            return editor.window.screen()->grabWindow(editor.window.winId()).toImage();
        };
        const QImage before = onScreen();
        editor.drag("Trees", {130, 140, 150});
        const QImage patched = onScreen();
        canvas.update();
        const QRect place(canvas.mapTo(&editor.window, QPoint()), canvas.size());
        QVERIFY(pixelsApart(patched.copy(place), before.copy(place)) > 1000);
        QCOMPARE(pixelsApart(patched.copy(place), onScreen().copy(place)), 0);
    }

    void aWorldIsTheSameInStripsAndOnEveryProcessor() {
        for (const char* kind : {"hex", "classic"}) {
            const Map map = mapOf(Project::defaults(), kind).map();
            for (const int tileSize : {2, 9, 16, 41}) {
                const app::Camera camera{tileSize, QPoint(-9, -7) * tileSize, map.shape};
                const QImage whole = freshPicture(map, {}, camera);
                app::CanvasPicture picture;
                picture.show(app::MapPainter(map), {}, {});
                picture.seenBy(camera.moved({131, 77}), viewport);
                QCOMPARE(pixelsApart(picture.seenBy(camera, viewport).toImage(), whole), 0);
                for (const std::int64_t target : targets_) {
                    hwy::SetSupportedTargetsForTest(target);
                    QVERIFY2(freshPicture(map, {}, camera) == whole, hwy::TargetName(target));
                }
                cleanup();
            }
        }
    }

private:
    const std::vector<std::int64_t> targets_ = hwy::SupportedAndGeneratedTargets();
};

LW_TEST(RepaintTest)

} // namespace lw::test

#include "repaint_test.moc"
