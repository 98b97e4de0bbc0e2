#include "app/charts/chart_view.h"
#include "app/publish/figure_recipe.h"
#include "app/shell/export/report_exporter.h"
#include "app/shell/notice_bar.h"
#include "app/ui/map/map_canvas.h"
#include "core/project/layouts.h"
#include "tests/app/editor.h"
#include "tests/support/large_projects.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>

namespace lw::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Runs a line in a shell that can find the built programs.
    int shell(const QString& line) const {
        QProcess process;
        process.setEnvironment({"PATH=" PROGRAM_DIR, "HOME=" + folder_.path()});
        process.setWorkingDirectory(folder_.path());
        process.start("/bin/sh", {"-c", line});
        process.waitForFinished();
        return process.exitCode();
    }

    QString picture(const QString& command, const QString& file = "p.png") const {
        return shell("landwright-cli " + command + " -o " + file) == 0 ? folder_.filePath(file) : QString();
    }

    static void inDialog(Editor& editor, const std::function<void()>& use) {
        onNextDialog([&](QDialog& dialog) {
            use();
            dialog.close();
        });
        editor.choose("Export Figure");
    }

    static void pick(Editor& editor, const QString& box, const QString& item) {
        QComboBox& combo = editor.find<QComboBox>(box);
        combo.setCurrentIndex(combo.findText(item, Qt::MatchStartsWith));
        QApplication::processEvents();
    }

    /// Drops the file on the window. If a message appears, presses `button` in it and gives its text.
    static QString drop(Editor& editor, const QString& path, const QString& button = {}) {
        QString message;
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                message = box->text();
                const auto buttons = box->buttons();
                const auto found = std::ranges::find(
                    buttons, button, [](const auto* each) { return each->text().remove('&'); });
                found != buttons.end() ? (*found)->click() : box->reject();
            }
        });
        answer.start(5);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window, &enter);
        QApplication::sendEvent(&editor.window, &event);
        QTest::qWait(20);
        return message;
    }

private slots:
    void init() { QSettings().remove("export"); }

    void theCopiedCommandMakesTheCopiedPicture() {
        Editor editor;
        QVERIFY(editor.workspace.setVariant("fenland"));
        editor.workspace.setSeed(9);
        editor.workspace.setConditions({.haul = 5});
        editor.type("Meadow", "0.3");
        QVERIFY(editor.workspace.document().isModified());
        inDialog(editor, [&] {
            editor.type("Title", "Bob's <map> & $HOME");
            editor.click("Dark");
            editor.click("Exact");
            editor.type("Width in pixels", "640");
            editor.type("Height in pixels", "401");
            for (const char* figure :
                 {"Map", "Selection", "Sheet of biomes", "Sheet of seeds", "Strip", "Chart", "Table"}) {
                pick(editor, "Figure", figure);
                editor.click("Copy");
                const QImage copied =
                    QApplication::clipboard()->image().convertToFormat(QImage::Format_ARGB32);
                QCOMPARE(copied.size(), QSize(640, 401));
                editor.click("Copy Command");
                QCOMPARE(shell(QApplication::clipboard()->text()), 0);
                QVERIFY2(
                    QImage(folder_.filePath("bob-s-map-home.png")).convertToFormat(QImage::Format_ARGB32) ==
                        copied,
                    figure);
            }
        });
    }

    void theCopiedMarkMakesAPageThatFollowsTheProject() {
        Editor editor;
        QImage copied;
        inDialog(editor, [&] {
            editor.type("Title", "Bob's map");
            editor.click("Copy");
            copied = QApplication::clipboard()->image().convertToFormat(QImage::Format_ARGB32);
            editor.click("Copy Page Mark");
        });
        putFile(folder_.filePath("page.md"), QApplication::clipboard()->text().toUtf8());
        const auto onThePage = [&] {
            return QImage(folder_.filePath("figures/bob-s-map.png")).convertToFormat(QImage::Format_ARGB32);
        };
        QCOMPARE(shell("landwright-cli docs page.md"), 0);
        LW_VERIFY_CONTAINS(contentsOf(folder_.filePath("page.md")), "](figures/bob-s-map.png)");
        QVERIFY(onThePage() == copied);
        QCOMPARE(shell("landwright-cli docs page.md --set village.biomes.plains.terrain.trees=0.6"), 0);
        QVERIFY(onThePage() != copied);
    }

    void aSelectionOnTheMapIsSavedAsSvg() {
        Editor editor("map", {1280, 720});
        auto& canvas = editor.find<app::MapCanvas>("Map");
        QTest::mousePress(&canvas, Qt::LeftButton, Qt::ShiftModifier, canvas.centreOf({4, 6}));
        QTest::mouseMove(&canvas, canvas.centreOf({13, 10}));
        QTest::mouseRelease(&canvas, Qt::LeftButton, Qt::ShiftModifier, canvas.centreOf({13, 10}));
        inDialog(editor, [&] {
            editor.click("SVG");
            chooseFileInNextDialog(folder_.filePath("part.svg"));
            editor.click("Save");
        });
        QVERIFY(contentsOf(folder_.filePath("part.svg")).contains("<svg"));
        QVERIFY(app::loadRecipe(folder_.filePath("part.svg"))->given("--area") ==
                std::vector<std::string>{"4,6,10x5"});
    }

    void aPictureThatIsTooLargeCantBeSaved() {
        Editor editor;
        inDialog(editor, [&] {
            editor.type("Tile size", "400");
            LW_VERIFY_CONTAINS(editor.visibleText(), "at most 16384");
            QVERIFY(!editor.find<QPushButton>("Save").isEnabled());
            editor.type("Tile size", "4");
            QVERIFY(editor.find<QPushButton>("Save").isEnabled());
        });
    }

    void aDroppedMapAsksBeforeItChangesValues() {
        const JsonPath iron("village.biomes.mountains.terrain.iron");
        const QString path =
            picture("map village --biome mountains --seed 18446744073709551615 --stage deposits --style flat "
                    "--area 2,3,4x5 --set village.biomes.mountains.terrain.iron=0.07");
        Editor editor("balance");
        LW_VERIFY_CONTAINS(drop(editor, path, "Cancel"), "terrain.iron: 0.04 → 0.07");
        QCOMPARE(editor.workspace.seed(), 1U);

        drop(editor, path, "Keep Mine");
        QVERIFY(!editor.workspace.document().isModified());
        QCOMPARE(editor.workspace.look().style, app::MapStyle::Flat);
        QVERIFY(editor.find<app::MapCanvas>("Map").selectedArea() == TileRect::at({2, 3}, {4, 5}));

        drop(editor, path, "Use Its Values");
        QVERIFY(editor.workspace.map().map() == villageMap(projectWith({iron.text() + "=0.07"}), "mountains",
                                                           18446744073709551615U, StageIndex{2}));
        QCOMPARE(drop(editor, path), "");
        editor.choose("Undo");
        QCOMPARE(editor.workspace.project().numberAt(iron), 0.04);
    }

    void droppedChartsTablesAndSurveysComeBack() {
        Editor editor;
        QCOMPARE(drop(editor,
                      picture("chart haul --good wine --biome vinelands --modifier research=1.2", "c.svg")),
                 "");
        QCOMPARE(editor.workspace.conditions().modifiers.research, 1.2);
        QCOMPARE(editor.find<QComboBox>("Lower chart").currentText(), "Haul distance");
        QCOMPARE(editor.find<QComboBox>("Lower chart's good").currentText(), "Wine");
        QCOMPARE(drop(editor, picture("table terrain")), "");
        QCOMPARE(editor.find<QTableView>("Terrain values").model()->rowCount(), 7);
        QCOMPARE(drop(editor, picture("survey village --biome fenland --seeds 5..50 --heat pitch")), "");
        QCOMPARE(editor.find<QLineEdit>("Seeds to survey").text(), "5..50");
        QTRY_COMPARE(editor.find<QComboBox>("Terrain").currentText(), "Pitch");
        QCOMPARE(drop(editor, picture("survey village --all-biomes --seeds 1..20 --metrics stone")), "");
        QCOMPARE(editor.find<QComboBox>("Metric").currentText(), "Stone");
        QCOMPARE(drop(editor, picture("sweep village --seeds 3,8 --metrics water --vary "
                                      "village.biomes.fenland.terrain.trees=0.1,0.3")),
                 "");
        QCOMPARE(editor.find<QComboBox>("Setting to sweep").currentText(), "Trees");
        QCOMPARE(editor.find<QLineEdit>("Sweep to").text(), "0.3");
        QCOMPARE(drop(editor, picture("scatter village --seeds 1..20 --metrics stone,iron")), "");
        QCOMPARE(editor.find<QComboBox>("Metric up").currentText(), "Iron");
    }

    void aLayoutLeavesWithItsBuildingsAndComesBack() {
        Editor editor("layout");
        const village::Layout layout = newLayout(editor.workspace.project(), "Keep", 3, 8);
        QVERIFY(editor.workspace.document().apply(
            "Add", village::layoutEdits(editor.workspace.project().village(), layout)));
        QVERIFY(editor.workspace.document().saveAs(folder_.filePath("game.landwright")));
        drop(editor, picture("map village --project game.landwright --overlay quarry --layout " +
                             QString::fromStdString(layout.id)));
        QCOMPARE(editor.workspace.seed(), 8U);
        inDialog(editor, [&] { editor.click("Copy Command"); });
        LW_VERIFY_CONTAINS(QApplication::clipboard()->text(), "--layout=layout_1 --overlay=quarry");
        chooseFileInNextDialog(folder_.filePath("keep.tmx"));
        editor.choose("Tiled TMX");
        LW_VERIFY_CONTAINS(contentsOf(folder_.filePath("keep.tmx")), R"(name="Stockpile" type="building")");
        QVERIFY(QFile::exists(folder_.filePath("keep.tmx.tiles.png")));
    }

    void theCopiedCommandCarriesAnUnsavedRemoval() {
        Editor editor;
        QVERIFY(
            editor.workspace.document().apply("Remove", {Edit::remove(JsonPath("village.buildings.dairy"))}));
        inDialog(editor, [&] { editor.click("Copy Command"); });
        QCOMPARE(shell(QApplication::clipboard()->text()), 0);
    }

    void theCopiedMarkNamesTheChosenOption() {
        Editor editor;
        app::Document& document = editor.workspace.document();
        QVERIFY(document.keepAsOption("A", projectWith({"village.biomes.plains.terrain.trees=0.6"})));
        QVERIFY(document.chooseOption("a"));
        inDialog(editor, [&] { editor.click("Copy Page Mark"); });
        LW_VERIFY_CONTAINS(QApplication::clipboard()->text(), " option=a");
    }

    void aCopiedComparisonHasEveryOptionSavedOrNot() {
        Editor editor;
        app::Document& document = editor.workspace.document();
        QVERIFY(document.keepAsOption("A", projectWith({"village.biomes.plains.productivity.wood=3"})));
        QVERIFY(document.saveAs(folder_.filePath("options.landwright")));
        QVERIFY(document.keepAsOption("Unsaved", projectWith({"village.biomes.plains.productivity.wood=4"})));
        QVERIFY(document.chooseOption("a"));
        editor.click("Compare the options");
        editor.type("Rank of the plans", "1");
        const QTableWidget& table = editor.find<QTableWidget>("Options side by side");
        QTRY_VERIFY_WITH_TIMEOUT(table.isEnabled() && table.rowCount() > 7, 120'000);
        inDialog(editor, [&] {
            pick(editor, "Figure", "Chart");
            pick(editor, "Chart to export", "On screen: Strength, by option");
            editor.click("Copy Command");
        });
        const QString command = QApplication::clipboard()->text();
        QVERIFY(command.startsWith("landwright-cli compare"));
        QVERIFY(!command.contains("--option="));
        LW_VERIFY_CONTAINS(command, "--set=options.unsaved=");
    }

    void aPictureWithoutAUsableRecipeChangesNothing() {
        const QByteArray svg = contentsOf(picture("map village --seed 5 --style flat", "m.svg"));
        const QString path = folder_.filePath("bad.svg");
        Editor editor;
        for (const auto& [bytes, message] : std::initializer_list<std::pair<QByteArray, const char*>>{
                 {"<svg/>", "carries no recipe"},
                 {svg.chopped(9), "whole SVG"},
                 {QByteArray(svg).replace("&quot;values&quot;", "&quot;x&quot;"), "recipe is damaged"},
                 {QByteArray(svg).replace("recipe&quot;:1", "recipe&quot;:2"), "newer Landwright"},
                 {QByteArray(svg).replace("plains", "moon"), "unknown biome"},
                 {QByteArray(svg).replace("size&quot;:48", "size&quot;:9"), "from 32 to 256"}}) {
            putFile(path, bytes);
            LW_VERIFY_CONTAINS(drop(editor, path, "Use Its Values"), message);
            QVERIFY(editor.workspace.seed() == 1 && !editor.workspace.document().isModified());
        }
    }

    void theReportListsUnsavedEdits() {
        Editor editor;
        editor.type("Meadow", "0.3");
        chooseFileInNextDialog(folder_.filePath("r.html"));
        editor.choose("Export Report");
        // The report is of the project as it was when asked for.
        editor.type("Meadow", "0.2");
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("The report is saved as r.html."), 60'000);
        LW_VERIFY_CONTAINS(contentsOf(folder_.filePath("r.html")), "<del>0.35</del> <ins>0.3</ins>");
    }

    void aCancelledReportLeavesTheOldFile() {
        Editor editor;
        putFile(folder_.filePath("old.html"), "old");
        app::NoticeBar notices(editor.workspace.document());
        writeReport(notices, threeTimesProject(), {}, folder_.filePath("old.html"));
        const QPointer dialog = notices.findChild<QProgressDialog*>();
        connect(
            dialog->findChild<QProgressBar*>(), &QProgressBar::valueChanged, dialog,
            [&](int done) {
                if (done > dialog->maximum() / 4) {
                    dialog->findChild<QPushButton*>()->click();
                }
            },
            Qt::QueuedConnection);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isNull(), 60'000);
        QCOMPARE(contentsOf(folder_.filePath("old.html")), "old");
    }
};

LW_TEST(ExportDialogTest)

} // namespace lw::test

#include "export_dialog_test.moc"
