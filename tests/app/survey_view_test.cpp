#include "app/charts/chart_view.h"
#include "app/ui/map/map_gallery.h"
#include "core/project/bookmarks.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>

namespace lw::test {

class SurveyViewTest : public QObject {
    Q_OBJECT

    /// The rows of the histogram, once the first of them holds that many maps.
    static std::vector<app::HistogramRow> rowsWith(Editor& editor, std::uint64_t maps) {
        const auto charts = editor.window.findChildren<app::ChartView*>();
        const auto shown = std::ranges::find_if(charts, &QWidget::isVisible);
        const auto* spec = std::get_if<app::HistogramSpec>(&(*shown)->spec());
        const bool ready =
            spec != nullptr && std::reduce(spec->rows[0].counts.begin(), spec->rows[0].counts.end()) == maps;
        return ready ? spec->rows : std::vector<app::HistogramRow>();
    }

    static int ironIn(const app::GalleryItem& item) {
        return tileCounts(item.map.terrain())[village::indexOf(terrains::iron)];
    }

private slots:
    void histogramFollowsEditsWithTheSavedProjectBehind() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..2000");
        QTRY_COMPARE(rowsWith(editor, 2000).size(), 1);
        const app::HistogramRow saved = rowsWith(editor, 2000)[0];
        QVERIFY(saved.before.empty());
        editor.drag("Meadow", {300, 200});
        QTRY_VERIFY(!rowsWith(editor, 2000).empty() &&
                    rowsWith(editor, 2000)[0].median < *saved.median - 200);
        QVERIFY(!rowsWith(editor, 2000)[0].before.empty());
        editor.click("All biomes");
        QTRY_COMPARE(rowsWith(editor, 2000).size(), 7);
        editor.type("Seeds to survey", "9..1");
        LW_VERIFY_CONTAINS(editor.visibleText(), "reversed");
    }

    void noStatisticIsCutOff() {
        Editor editor("survey");
        auto& table = editor.find<QTableWidget>("Percentiles");
        table.setStyleSheet("font-size: 30px");
        editor.type("Seeds to survey", "1..2000");
        QTRY_VERIFY(rowsWith(editor, 2000).size() == 1 && table.rowCount() > 0);
        const QFontMetrics metrics(table.font());
        const int mean = table.columnCount() - 1;
        int widest = 0;
        for (int row = 0; row < table.rowCount(); ++row) {
            widest = std::max(widest, metrics.horizontalAdvance(table.item(row, mean)->text()));
        }
        QVERIFY(widest > 57 && table.columnWidth(mean) > widest);
    }

    void aBarLeadsToItsMapsAndAMapOpens() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..2000");
        editor.find<QComboBox>("Metric").setCurrentText("Distance to iron");
        QTRY_COMPARE(rowsWith(editor, 2000).size(), 1);
        // The bar of maps with no value stands at the right-hand end.
        QWidget* chart = editor.find<app::ChartView>("Chart").viewport();
        QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->width() - 40, chart->height() / 2});
        auto& gallery = editor.find<app::MapGallery>("Maps of the chosen bar");
        QTRY_VERIFY(gallery.items().size() > 2 && std::ranges::none_of(gallery.items(), ironIn));
        const Seed seed = gallery.items()[1].map.seed;
        QTest::mouseClick(&gallery, Qt::LeftButton, {}, gallery.rectOf(1).center());
        QCOMPARE(editor.workspace.seed(), seed);
        QVERIFY(!gallery.isVisible() && !editor.workspace.document().isModified());
    }

    void solvingIsOneUndoStep() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..400");
        editor.type("Target", "5000");
        editor.click("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("No setting reaches it"), 30'000);
        QCOMPARE(editor.workspace.document().undoStack().count(), 0);
        editor.type("Target", "400");
        editor.click("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(editor.workspace.document().undoStack().count() == 1, 30'000);
        QTRY_VERIFY(!rowsWith(editor, 400).empty() && std::abs(*rowsWith(editor, 400)[0].median - 400) <= 4);
    }

    void aClickOnASweepSetsTheValueInOneStep() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..20");
        editor.click("Sweep");
        editor.type("Sweep to", "0.2");
        editor.type("Sweep from", "0.3");
        LW_VERIFY_CONTAINS(editor.visibleText(), "reversed");
        editor.type("Sweep to", "0.5");
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("\n420 maps"), 30'000);
        auto& chart = editor.find<app::ChartView>("Chart");
        const app::SweepSpec before = std::get<app::SweepSpec>(chart.spec());
        QVERIFY(before.columns.front().spread->median < before.columns.back().spread->median);

        const JsonPath meadow("village.biomes.plains.terrain.meadow");
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, {chart.width() - 20, chart.height() / 2});
        QCOMPARE(editor.workspace.project().numberAt(meadow), 0.5);
        QCOMPARE(editor.workspace.document().undoStack().count(), 1);
        // The sweep still holds, so only its mark moves.
        QCOMPARE(std::get<app::SweepSpec>(chart.spec()).present, 0.5);
        QTest::keyClick(&chart, Qt::Key_Left);
        QCOMPARE(editor.workspace.project().numberAt(meadow), 0.49);
        editor.drag("Trees", {300, 400});
        QTRY_VERIFY_WITH_TIMEOUT(std::get<app::SweepSpec>(chart.spec()).columns.back().spread->bands[2].max <
                                     before.columns.back().spread->bands[2].min,
                                 30'000);
    }

    void aScattersCellLeadsToItsMaps() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..500");
        editor.click("Scatter");
        editor.find<QComboBox>("Metric across").setCurrentText("Distance to iron");
        editor.find<QComboBox>("Metric up").setCurrentText("Iron");
        const auto isShown = [](const app::ChartView* view) {
            return view->accessibleName().startsWith("Chart: Iron against Distance to iron");
        };
        QTRY_VERIFY(std::ranges::any_of(editor.window.findChildren<app::ChartView*>(), isShown));
        QTRY_VERIFY(editor.visibleText().contains("\n500 maps"));
        auto& chart = editor.find<app::ChartView>("Chart: Iron against Distance to iron");
        // Maps with no iron stand at the foot of the strip for no value.
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, {chart.width() - 37, chart.height() - 60});
        auto& gallery = editor.find<app::MapGallery>("Maps of the chosen cell");
        QVERIFY(gallery.items().size() > 2 && std::ranges::none_of(gallery.items(), ironIn));
        QTest::keyClick(&chart, Qt::Key_Up);
        QVERIFY(std::ranges::all_of(gallery.items(), ironIn));
        QVERIFY(!editor.workspace.document().isModified());
    }

    void heatMapShowsTheSavedProjectOnceItDiffers() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..300");
        editor.click("Heat map");
        QTRY_VERIFY(editor.visibleText().contains("\n300 maps"));
        const auto widgets = editor.window.findChildren<QWidget*>();
        const QWidget* saved =
            *std::ranges::find(widgets, "Heat map of the saved project", &QWidget::accessibleName);
        QVERIFY(!saved->isVisible());
        editor.drag("Trees", {300, 400});
        QTRY_VERIFY(saved->isVisible());
    }

    void exportWritesEverySeed() {
        Editor editor("survey");
        const QTemporaryDir folder;
        editor.type("Seeds to survey", "5..304");
        chooseFileInNextDialog(folder.filePath("maps.csv"));
        editor.click("Export CSV");
        QTRY_COMPARE(contentsOf(folder.filePath("maps.csv")).count('\n'), 301);
    }

    void builderAndTextFollowEachOther() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..3000");
        editor.click("Search");
        editor.type("Condition as text", "irn == 0");
        LW_VERIFY_CONTAINS(editor.visibleText(), R"(Column 1: unknown metric "irn"; did you mean "iron"?)");
        editor.type("Condition as text", "iron == 0 or iron > 99");
        editor.click("Add condition");
        editor.find<QComboBox>("Metric of condition 2").setCurrentText("Pitch");
        QCOMPARE(editor.find<QLineEdit>("Condition as text").text(),
                 "(iron == 0 or iron > 99) and pitch > 0");
        QTRY_VERIFY(editor.visibleText().contains(R"(no map passes "pitch > 0")"));
        editor.click("Remove condition 2");
        const auto& gallery = editor.find<app::MapGallery>("Maps found");
        QTRY_VERIFY(gallery.items().size() > 2 && std::ranges::none_of(gallery.items(), ironIn));
    }

    void oneClickRanksWorldsByFairness() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..3");
        editor.click("Search");
        QVERIFY(!editor.visibleText().contains("Fairest"));
        editor.click("Hex");
        editor.click("Search");
        editor.click("Fairest starts first");
        QCOMPARE(editor.find<QComboBox>("Order").currentText(), "Lowest");
        QCOMPARE(editor.find<QComboBox>("Metric to rank by").currentText(), "Spread of starts");
    }

    void aSearchOutlivesTheMetricsAroundIt() {
        Editor editor("survey");
        editor.click("Search");
        editor.type("Condition as text", "sites.dairy > 0");
        editor.find<QComboBox>("Order").setCurrentText("Highest");
        editor.find<QComboBox>("Metric to rank by").setCurrentText("Windmill sites");
        QVERIFY(
            editor.workspace.document().apply("Remove", {Edit::remove(JsonPath("village.buildings.dairy"))}));
        QCOMPARE(editor.find<QComboBox>("Metric to rank by").currentText(), "Windmill sites");
        QCOMPARE(editor.find<QLineEdit>("Condition as text").text(), "sites.dairy > 0");
        LW_VERIFY_CONTAINS(editor.visibleText(), "unknown metric");
        editor.click("Undo");
        QVERIFY(!editor.visibleText().contains("unknown metric"));
    }

    void cancelKeepsHitsAndClosingMidSearchIsClean() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..9000000000000");
        editor.click("Search");
        editor.type("Condition as text", "iron == 1");
        editor.find<QComboBox>("Order").setCurrentText("Lowest");
        const auto& gallery = editor.find<app::MapGallery>("Maps found");
        QTRY_VERIFY(!gallery.items().empty() && ironIn(gallery.items()[0]) == 1);
        editor.click("Cancel search");
        QTRY_COMPARE(
            editor.find("Progress of the search").parentWidget()->findChild<QAbstractButton*>()->text(),
            "Resume");
        QVERIFY(!gallery.items().empty());
        const QString paused = editor.visibleText();
        editor.click("Resume search");
        QTRY_VERIFY(editor.visibleText() != paused);
        QVERIFY(editor.window.close());
    }

    void checksAreEditedAndRunAgain() {
        Editor editor("survey");
        editor.click("Checks");
        QTRY_VERIFY(editor.visibleText().contains("none failing"));
        QVERIFY(std::ranges::none_of(editor.find<app::MapGallery>("Failing maps").items(), ironIn));
        editor.type("Least share", "99");
        QTRY_VERIFY(editor.visibleText().contains("1 failing"));
        editor.click("Add number guard");
        editor.type("Statement", "spread(irn) < 2");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Column 8");
        editor.type("Statement", "spread(iron) < 2");
        QTRY_VERIFY(editor.visibleText().contains("2 failing"));
        editor.click("Remove");
        QCOMPARE(editor.workspace.project().checks().size(), Project::defaults().checks().size());
    }

    void bookmarksKeepNotes() {
        Editor editor("survey");
        editor.workspace.setSeed(42);
        editor.click("Bookmarks");
        editor.click("Bookmark this map");
        editor.find<QTableWidget>("Bookmarks").item(0, 2)->setText("<b>dry</b>");
        QVERIFY((editor.workspace.project().bookmarks() ==
                 std::vector<Bookmark>{{{"village", "plains"}, 42, "<b>dry</b>"}}));
        editor.workspace.document().undoStack().undo();
        QCOMPARE(editor.find<QTableWidget>("Bookmarks").item(0, 2)->text(), "");
    }
};

LW_TEST(SurveyViewTest)

} // namespace lw::test

#include "survey_view_test.moc"
