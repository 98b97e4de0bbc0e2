#include "app/charts/chart_view.h"
#include "app/ui/map/map_canvas.h"
#include "core/base/ids.h"
#include "core/kinds/hex/rules.h"
#include "tests/app/editor.h"
#include "tests/support/civ5_files.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

namespace lw::test {

class HexViewTest : public QObject {
    Q_OBJECT

    static app::MapCanvas& canvasOf(Editor& editor) { return editor.find<app::MapCanvas>("Map"); }

    static void chooseWonder(Editor& editor, const QString& id) {
        auto& choice = editor.find<QComboBox>("Wonder");
        choice.setCurrentIndex(choice.findData(id));
    }

    static int tilesLeft(Editor& editor) {
        const auto& funnel = editor.find<QTableWidget>("Funnel");
        return funnel.item(funnel.rowCount() - 1, 2)->text().remove(',').toInt();
    }

    static const Eligibility& litTiles(Editor& editor) {
        return editor.workspace.eligibility(editor.workspace.litPlaceable().value());
    }

    static std::optional<app::BarChartSpec> barsTitled(Editor& editor, const QString& title) {
        for (const auto* chart : editor.window.findChildren<app::ChartView*>()) {
            if (chart->isVisible() && headingOf(chart->spec()).title == title) {
                return std::get<app::BarChartSpec>(chart->spec());
            }
        }
        return std::nullopt;
    }

private slots:
    void everyStageIsInReachInASmallWindow() {
        Editor editor;
        editor.click("Hex");
        QTest::qWait(1);
        QWidget& bar = editor.find("Stage");
        const auto buttons = bar.findChildren<QToolButton*>();
        QCOMPARE(buttons.size(), std::ssize(editor.workspace.kind().stages()));
        for (const QToolButton* button : buttons) {
            QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
            QVERIFY(button->width() >= button->fontMetrics().horizontalAdvance(button->text()) + 4);
        }
        editor.click("Regions");
        QVERIFY(canvasOf(editor).map()->markers.empty());
        LW_VERIFY_CONTAINS(editor.visibleText(), "no starts at this stage");

        editor.window.resize(1093, 570);
        QTRY_VERIFY(!buttons.front()->isVisible());
        auto& list = editor.find<QComboBox>("Stage");
        QCOMPARE(list.count(), buttons.size());
        QCOMPARE(list.currentText(), "Regions");
        QTest::keyClick(&list, Qt::Key_Down);
        QVERIFY(!canvasOf(editor).map()->markers.empty());
        editor.window.resize(1440, 900);
        QTRY_VERIFY(!list.isVisible());
        QVERIFY(buttons[list.currentIndex()]->isVisible() && buttons[list.currentIndex()]->isChecked());
        editor.click("Village");
        editor.click("Classic");
        QVERIFY(editor.find<QTableWidget>("Best sites").rowCount() > 0);
    }

    void aSizeBringsItsNumbersAndACustomOneIsUndone() {
        Editor editor;
        editor.click("Hex");
        editor.type("Players value", "3");
        editor.find<QComboBox>("Size").setCurrentText("Tiny");
        QCOMPARE(canvasOf(editor).map()->size, (GridSize{56, 36}));
        QCOMPARE(editor.find<QLineEdit>("Players value").text(), "4");
        editor.type("Width value", "61");
        QCOMPARE(canvasOf(editor).map()->size, (GridSize{61, 36}));
        editor.click("Reset Width");
        QCOMPARE(canvasOf(editor).map()->size, (GridSize{56, 36}));
        for (int step = 0; step < 3; ++step) {
            editor.click("Undo");
        }
        QCOMPARE(editor.find<QComboBox>("Size").currentText(), "Standard");
        QCOMPARE(editor.find<QTableWidget>("Figures of the starts").columnCount(), 3);
    }

    void thePointerFindsHexesRoundTheWorld() {
        Editor editor;
        editor.click("Hex");
        app::MapCanvas& canvas = canvasOf(editor);
        const QPoint before = canvas.centreOf({79, 21});
        QTest::mousePress(&canvas, Qt::LeftButton, {}, {100, 300});
        QTest::mouseMove(&canvas, {400, 300});
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, {400, 300});
        const QPoint again = before + QPoint(300 - 80 * canvas.camera().tileSize, 0);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, again);
        QCOMPARE(canvas.selected(), (Tile{79, 21}));
        QTest::keyClick(&canvas, Qt::Key_Right);
        QCOMPARE(canvas.selected(), (Tile{0, 21}));
        QCOMPARE(canvas.centreOf({0, 21}), again + QPoint(canvas.camera().tileSize, 0));
    }

    void aWonderLightsItsTilesAndEveryOtherSaysWhyNot() {
        Editor editor;
        editor.click("Hex");
        app::MapCanvas& canvas = canvasOf(editor);
        const QImage plain = canvas.grab().toImage();
        editor.find("Side panel").findChild<QButtonGroup*>()->button(1)->click();
        chooseWonder(editor, "cerro_de_potosi");
        const std::vector<Tile> eligible = litTiles(editor).tiles;
        QCOMPARE(tilesLeft(editor), std::ssize(eligible));
        const QImage lit = canvas.grab().toImage();
        const auto isDimmed = [&](const QImage& image, Tile tile) {
            return qGray(image.pixel(canvas.centreOf(tile))) < qGray(plain.pixel(canvas.centreOf(tile))) - 10;
        };
        QVERIFY(std::ranges::none_of(eligible, [&](Tile tile) { return isDimmed(lit, tile); }));
        QVERIFY(isDimmed(lit, {40, 0}));

        canvas.select(eligible.front());
        LW_VERIFY_CONTAINS(editor.visibleText(), "Cerro de Potosi may stand here");
        canvas.select({40, 0});
        LW_VERIFY_CONTAINS(editor.visibleText(), "Cerro de Potosi needs");

        QTest::keyClick(&canvas, Qt::Key_Escape);
        auto& funnel = editor.find<QTableWidget>("Funnel");
        const QTableWidgetItem* clause = funnel.item(litTiles(editor).refusedBy[40], 0);
        QTest::mouseClick(funnel.viewport(), Qt::LeftButton, {}, funnel.visualItemRect(clause).center());
        QVERIFY(!isDimmed(canvas.grab().toImage(), {40, 0}));
        QVERIFY(!editor.window.isWindowModified());
    }

    void aWonderIsAddedGivenARuleAndUndone() {
        Editor editor;
        editor.click("Hex");
        editor.workspace.setLook({.overlay = "wonder.mt_fuji"});
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("Blue <Hole>");
            dialog.findChild<QDialogButtonBox*>()->accepted();
        });
        editor.find<QToolButton>("Add, rename").menu()->actions().first()->trigger();
        QCOMPARE(editor.workspace.look().overlay, "wonder.blue_hole");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Blue <Hole>");
        const int before = tilesLeft(editor);
        const int clauses = editor.find<QTableWidget>("Funnel").rowCount();

        QApplication::processEvents();
        editor.click("Add clause");
        QCOMPARE(editor.find<QTableWidget>("Funnel").rowCount(), clauses + 1);
        QVERIFY(tilesLeft(editor) < before);
        editor.type("Weight", "1001");
        LW_VERIFY_CONTAINS(editor.visibleText(), "1000");
        editor.find<QComboBox>("Terrain").setCurrentText("Snow");
        QVERIFY(findById(editor.workspace.project().rules<hexworld::Rules>().wonders, "blue_hole")->terrain ==
                hexworld::Terrain::Snow);

        for (int step = 0; step < 3; ++step) {
            editor.workspace.document().undoStack().undo();
        }
        QVERIFY(editor.workspace.project() == Project::defaults());
        QTRY_VERIFY(editor.window.findChild<QDialog*>("wonder-rules") == nullptr);
        QCOMPARE(editor.find<QComboBox>("Wonder").count(), 17);
    }

    void gibraltarHasTwoRules() {
        Editor editor;
        editor.click("Hex");
        editor.workspace.setLook({.overlay = "wonder.mt_fuji"});
        chooseWonder(editor, "rock_of_gibraltar");
        const auto namesJungle = [&] {
            return !editor.find<QTableWidget>("Funnel").findItems("jungle", Qt::MatchContains).isEmpty();
        };
        QVERIFY(namesJungle());
        editor.click("Edit the wonder");
        editor.find<QComboBox>("Rule").setCurrentIndex(1);
        QVERIFY(!namesJungle());
        editor.workspace.document().undoStack().undo();
        QCOMPARE(editor.find<QComboBox>("Rule").currentIndex(), 0);
    }

    void startsAreListedAndChartedBeforeAndAfterNormalising() {
        Editor editor;
        editor.click("Hex");
        editor.find<QTableWidget>("Figures of the starts").setCurrentCell(0, 2);
        const Marker third = canvasOf(editor).map()->markers[2];
        QCOMPARE(canvasOf(editor).selected(), third.tile);
        editor.click("Fairness");
        const auto chart = barsTitled(editor, "Start scores");
        QCOMPARE(chart.value().series[0].bars[2].value, findById(third.stats, "score_before")->value);
        QCOMPARE(chart->series[1].bars[2].value, findById(third.stats, "score_normalised")->value);
    }

    void theSurveyCountsEachWonder() {
        Editor editor("survey");
        editor.click("Hex");
        editor.type("Seeds", "1..12");
        editor.click("Wonders");
        std::map<std::string, int> counts;
        for (Seed seed = 1; seed <= 12; ++seed) {
            for (const Marker& marker :
                 editor.workspace.generator()->generate(seed, StageIndex::Last).markers) {
                counts[marker.id] += marker.type == "wonder" ? 1 : 0;
            }
        }
        QTRY_VERIFY_WITH_TIMEOUT(barsTitled(editor, "How often each wonder appears"), 60'000);
        const auto bars = barsTitled(editor, "How often each wonder appears")->series.front().bars;
        const std::vector<Placeable> wonders = editor.workspace.kind().placeables();
        for (std::size_t index = 0; index < wonders.size(); ++index) {
            QCOMPARE(qRound(bars.at(index).value.value() * 12 / 100), counts[wonders[index].id]);
        }
        editor.click("Village");
        QVERIFY(editor.find<QToolButton>("Statistics").isChecked());
    }

    void theTablesAreInTheBalanceView() {
        Editor editor("balance", {1280, 720});
        editor.click("Hex");
        QVERIFY(barsTitled(editor, "Start scores") && barsTitled(editor, "Distances from the starts"));
        for (const char* tab :
             {"Changes", "Resources", "Deposits", "Sizes", "Score", "Village sites", "Tiles"}) {
            editor.click(tab);
        }
        QVERIFY(barsTitled(editor, "Food at the starts"));
        QCOMPARE(editor.window.size(), QSize(1280, 720));
    }

    void aSavedMapOpensReadOnlyAndADamagedOneChangesNothing() {
        const QTemporaryDir folder;
        const QByteArray bytes = QByteArray::fromStdString(civ5Bytes(civ5Island()));
        putFile(folder.filePath("isle.Civ5Map"), bytes);
        putFile(folder.filePath("cut.Civ5Map"), bytes.left(900));
        Editor editor;
        chooseFileInNextDialog(folder.filePath("isle.Civ5Map"));
        editor.choose("Open Map File");
        QCOMPARE(canvasOf(editor).map()->size, (GridSize{24, 16}));
        QCOMPARE(editor.find<QTableWidget>("Figures of the starts").columnCount(), 2);
        canvasOf(editor).select({5, 12});
        LW_VERIFY_CONTAINS(editor.visibleText(), "RESOURCE_COFFEE");
        editor.workspace.setLook({.overlay = "wonder.cerro_de_potosi"});
        QVERIFY(tilesLeft(editor) > 0);

        QString complaint;
        chooseFileInNextDialog(folder.filePath("cut.Civ5Map"), [&] {
            onNextDialog([&](QDialog& box) {
                for (const QLabel* label : box.findChildren<QLabel*>()) {
                    complaint += label->text();
                }
                box.accept();
            });
        });
        editor.choose("Open Map File");
        LW_VERIFY_CONTAINS(complaint, "cut short");
        QCOMPARE(canvasOf(editor).map()->size, (GridSize{24, 16}));
        QCOMPARE(contentsOf(folder.filePath("isle.Civ5Map")), bytes);
        QVERIFY(!editor.window.isWindowModified());
    }
};

LW_TEST(HexViewTest)

} // namespace lw::test

#include "hex_view_test.moc"
