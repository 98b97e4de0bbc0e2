#include "app/ui/map/map_canvas.h"
#include "core/project/annotated_maps.h"
#include "core/project/bookmarks.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

namespace lw::test {

class AnnotatingTest : public QObject {
    Q_OBJECT

    using Type = Annotation::Type;
    using Annotations = std::vector<Annotation>;

    struct Writer : Editor {
        explicit Writer(const char* view = "map")
            : Editor(view), name(view == QString("map") ? "Map" : "Layout map") {
            workspace.setLook({.style = app::MapStyle::Flat});
        }

        QString name;

        app::MapCanvas& canvas() { return find<app::MapCanvas>(name); }
        int steps() { return workspace.document().undoStack().index(); }
        void undo() { workspace.document().undoStack().undo(); }
        void clickAt(Tile tile) { QTest::mouseClick(&canvas(), Qt::LeftButton, {}, canvas().centreOf(tile)); }
        void dragOver(QPoint from, QPoint to, Qt::Key onTheWay = Qt::Key_unknown) {
            QTest::mousePress(&canvas(), Qt::LeftButton, {}, from);
            QTest::mouseMove(&canvas(), to);
            if (onTheWay != Qt::Key_unknown) {
                press(onTheWay);
            }
            QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, to);
        }
        void dragTiles(Tile from, Tile to) { dragOver(canvas().centreOf(from), canvas().centreOf(to)); }
        static void press(Qt::Key key, Qt::KeyboardModifier modifier = Qt::NoModifier) {
            QTest::keyClick(QApplication::focusWidget(), key, modifier);
        }
        static void write(const QString& words) {
            for (const QChar letter : words) {
                QTest::keyClicks(QApplication::focusWidget(), letter);
            }
        }
        void label(Tile tile, const QString& words) {
            clickAt(tile);
            write(words);
            press(Qt::Key_Return);
        }
        Annotations saved(const std::optional<std::string>& layout = {}) {
            const MapSource source{workspace.kind().id(),
                                   workspace.kind().variants()[workspace.variant()].id};
            return annotationsOf(workspace.project(), {source, 1, layout}, canvas().map()->size);
        }
    };

private slots:
    void eachIsDrawnChangedAndDeletedInOneStep() {
        Writer writer;
        writer.click("Annotate");
        writer.label({20, 10}, "  Great  barn ");
        LW_VERIFY_CONTAINS(writer.visibleText(), "Bookmarked this map");
        writer.click("Arrow tool");
        writer.click("Draw in red");
        writer.dragTiles({5, 30}, {15, 30});
        // R, G and B are shortcuts of the view.
        writer.write("rgb");
        writer.press(Qt::Key_Return);
        writer.click("Area tool");
        writer.dragTiles({30, 30}, {40, 36});
        Annotations expected{{Type::Label, {20, 10}, {20, 10}, "Great barn"},
                             {Type::Arrow, {5, 30}, {15, 30}, "rgb", Annotation::Ink::Red},
                             {Type::Area, {30, 30}, {40, 36}, "", Annotation::Ink::Red}};
        QVERIFY(writer.saved() == expected);
        QCOMPARE(writer.workspace.seed(), 1U);
        QCOMPARE(writer.steps(), 4);

        const int tile = writer.canvas().camera().tileSize;
        const QPoint corner = writer.canvas().centreOf({40, 36}) + QPoint(tile, tile) / 2;
        writer.dragOver(corner, corner + QPoint(3, -2) * tile);
        writer.click("Draw in blue");
        expected[2] = {Type::Area, {30, 30}, {43, 34}, "", Annotation::Ink::Blue};
        writer.dragTiles({20, 10}, {22, 14});
        expected[0] = expected[0].moved({2, 4});
        writer.clickAt({11, 30});
        writer.dragTiles({15, 30}, {15, 40});
        expected[1].to = {15, 40};
        QVERIFY(writer.saved() == expected);
        writer.click("Delete annotation");
        QCOMPARE(writer.saved().size(), 2U);
        QCOMPARE(writer.steps(), 9);
        writer.undo();
        QVERIFY(writer.saved() == expected);
    }

    void escapeWritesNothing() {
        Writer writer;
        writer.click("Annotate");
        writer.clickAt({20, 10});
        writer.write("Never");
        writer.press(Qt::Key_Escape);
        writer.label({20, 10}, "  ");
        writer.click("Area tool");
        writer.dragOver(writer.canvas().centreOf({3, 3}), writer.canvas().centreOf({9, 9}), Qt::Key_Escape);
        QCOMPARE(writer.workspace.document().undoStack().count(), 0);
        LW_VERIFY_CONTAINS(writer.visibleText(), "Drag across an area");
        writer.press(Qt::Key_Escape);
        QVERIFY(!writer.visibleText().contains("Drag across an area"));
    }

    void theKeyboardDoesItAll() {
        Writer writer;
        writer.choose("Annotate");
        writer.click("Arrow tool");
        writer.canvas().setFocus();
        writer.canvas().select({10, 10});
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return,
                                  Qt::Key_Escape, Qt::Key_Space, Qt::Key_Down, Qt::Key_Down}) {
            writer.press(key);
        }
        writer.press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(writer.saved() == (Annotations{{Type::Arrow, {10, 12}, {12, 11}}}));
        QCOMPARE(writer.steps(), 2);
        writer.press(Qt::Key_Delete);
        QVERIFY(writer.saved().empty());
    }

    void wordsThatAreBeingTypedStayWithTheirMap() {
        Writer writer;
        writer.click("Annotate");
        writer.clickAt({20, 10});
        writer.write("Here");
        writer.click("Next seed");
        QCOMPARE(writer.workspace.seed(), 2U);
        QCOMPARE(writer.saved().at(0).text, "Here");
        QCOMPARE(writer.workspace.project().bookmarks().size(), 1U);
    }

    void aShortcutSeesTheWordsThatAreBeingTyped() {
        Writer writer;
        writer.click("Annotate");
        writer.clickAt({20, 10});
        writer.write("Here");
        std::size_t exported = 0;
        onNextDialog([&](QDialog& dialog) {
            exported = writer.saved().size();
            dialog.reject();
        });
        writer.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(exported, 1U);
    }

    void aLayoutTakesThoseOfItsMapAndACopyThoseOfTheLayout() {
        Writer writer("layout");
        const Annotation old{Type::Label, {5, 5}, {5, 5}, "Wood"};
        QVERIFY(writer.workspace.document().apply(
            "Add",
            editsToAnnotate(writer.workspace.project(), {{"village", "plains"}, 1}, {48, 48}, 0, old)));
        writer.click("Annotate");
        writer.label({35, 22}, "Farms");
        LW_VERIFY_CONTAINS(writer.visibleText(), "Started the layout \"Plains 1\"");
        QCOMPARE(writer.steps(), 2);
        // The click placed no building.
        QCOMPARE(writer.workspace.project().village().layouts.at(0).buildings.size(), 3U);
        writer.click("Copy layout");
        QVERIFY(writer.saved("layout_2") == (Annotations{old, {Type::Label, {35, 22}, {35, 22}, "Farms"}}));
        QVERIFY(writer.saved() == Annotations{old});
    }

    void aClickAmongTheLayoutsToolsGivesThemTheMapBack() {
        Writer writer("layout");
        writer.click("Annotate");
        LW_VERIFY_CONTAINS(writer.visibleText(), "Click where a label goes");
        QTest::mouseClick(&writer.find("How many to place"), Qt::LeftButton);
        QVERIFY(!writer.visibleText().contains("Click where a label goes"));
    }

    void theToolsFitBesideAPinnedMapOnALaptop() {
        Writer writer;
        writer.window.resize(1093, 600);
        writer.choose("Pin");
        writer.click("Annotate");
        QCoreApplication::processEvents();
        for (const char* name : {"Select tool", "Delete annotation", "Draw in white", "Stop annotating"}) {
            const QWidget& button = writer.find(name);
            QVERIFY2(writer.canvas().rect().contains(
                         QRect(button.mapTo(&writer.canvas(), QPoint()), button.size())),
                     name);
        }
    }

    void wordsTurnPaleOverTheTileThatIsLookedAt() {
        Writer writer;
        writer.click("Annotate");
        writer.click("Draw in purple");
        writer.label({20, 10}, "A wide label");
        writer.click("Stop annotating");
        const auto purplePixels = [&writer](Tile pointed) {
            QTest::mouseMove(&writer.canvas(), writer.canvas().centreOf(pointed));
            writer.clickAt(pointed);
            const QImage image = writer.canvas().grab().toImage().convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + image.sizeInBytes() / 4, 0xFF8333B5U);
        };
        QVERIFY(purplePixels({20, 30}) > 100);
        QCOMPARE(purplePixels({20, 10}), 0);
    }

    void aWorldTakesThoseOfItsBookmark() {
        Writer writer("layout");
        QVERIFY(writer.workspace.setKind("classic"));
        writer.click("Annotate");
        writer.label({40, 25}, "Strait");
        writer.click("Paint");
        writer.click("Paint with Desert");
        writer.dragTiles({2, 20}, {6, 20});
        QCOMPARE(writer.saved("world_1").at(0).text, "Strait");
    }

    void removingTheirBookmarkAsksFirst() {
        Writer writer;
        writer.click("Annotate");
        writer.label({20, 10}, "Keep me");
        onNextDialog([](QDialog& dialog) { dialog.reject(); });
        writer.click("Bookmark");
        QCOMPARE(writer.saved().size(), 1U);
        QVERIFY(writer.find<QToolButton>("Bookmark").isChecked());
    }

    void theExportDialogCanLeaveThemOut() {
        Writer writer;
        writer.click("Annotate");
        writer.label({20, 10}, "Shown");
        QImage with;
        QImage without;
        onNextDialog([&](QDialog& dialog) {
            writer.click("Copy");
            with = QApplication::clipboard()->image();
            writer.click("Annotations");
            writer.click("Copy");
            without = QApplication::clipboard()->image();
            writer.click("Copy Command");
            dialog.reject();
        });
        writer.choose("Export Figure");
        QVERIFY(with.size() == without.size() && with != without);
        LW_VERIFY_CONTAINS(QApplication::clipboard()->text(), "--no-annotations");
    }
};

LW_TEST(AnnotatingTest)

} // namespace lw::test

#include "annotating_test.moc"
