#include "app/charts/chart_view.h"
#include "app/publish/map_request.h"
#include "app/ui/map/map_canvas.h"
#include "app/ui/map/map_gallery.h"
#include "core/base/worker.h"
#include "core/io/files/files.h"
#include "core/io/generator/game_program.h"
#include "core/map/game_maps.h"
#include "core/project/game_command.h"
#include "core/survey/survey.h"
#include "tests/app/editor.h"
#include "tests/support/mock_game.h"
#include "tests/support/registry.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QTest>

namespace lw::test {

class GameGeneratorWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static void useGame(Editor& editor, const QString& command) {
        onNextDialog([command](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            field->setText(command);
            QTest::keyClick(field, Qt::Key_Return);
        });
        editor.choose("Use the Game's Generator");
    }

    /// Of the map on the canvas; -1 until it is the game's.
    static int shownTiles(Editor& editor, const char* terrain) {
        const Map& map = *editor.find<app::MapCanvas>("Map").map();
        const auto index = indexOf(*editor.workspace.project().village().terrains.find(terrain));
        return map.generatorVersion == gameGeneratorVersion ? tileCounts(map.terrain())[index] : -1;
    }

private slots:
    void slidersDriveItAndStagesAreHidden() {
        const MockGame game;
        Editor editor;
        const Map own = editor.workspace.map().map();
        QVERIFY(editor.visibleText().contains("Stage") && editor.visibleText().contains("clump"));
        useGame(editor, game.command("slow"));
        QVERIFY(editor.visibleText().contains("Waiting for the game's generator"));
        QTRY_COMPARE_WITH_TIMEOUT(shownTiles(editor, "iron"), 4, patience);
        QVERIFY(!editor.visibleText().contains("Stage") && !editor.visibleText().contains("clump"));

        editor.drag("Trees", {200, 250, 300, 350, 400});
        QTRY_COMPARE_WITH_TIMEOUT(shownTiles(editor, "trees"), 8 * 48, patience);
        editor.choose("Undo");
        QCOMPARE(shownTiles(editor, "trees"), 2 * 48);
        editor.type("Seed or village id", "Ashford");
        QTRY_VERIFY_WITH_TIMEOUT(game.requests().back().contains(R"("village_id": "Ashford")"), patience);

        editor.click("All biomes");
        const auto& gallery = editor.find<app::MapGallery>("Maps of all biomes");
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(gallery.items(), isStandIn, &app::GalleryItem::map),
                                 patience);
        editor.workspace.setSeed(own.seed);
        editor.choose("Use Landwright's Generator");
        QVERIFY(editor.workspace.map().map() == own);
        QCOMPARE(game.running(), 0);
    }

    void aProjectsCommandWaitsForConsentEachTimeItChanges() {
        const MockGame game;
        const MockGame other;
        const auto naming = [](const MockGame& named) {
            return Edits{editToRemember({named.command().toStdString()})};
        };
        QVERIFY(io::saveProject(game.path("p.landwright"), Project::defaults().with(naming(game)).value()));
        Editor editor;
        editor.window.openFile(game.path("p.landwright"));
        QVERIFY(editor.visibleText().contains("runs only if you agree"));
        onNextDialog([](QDialog& dialog) { dialog.reject(); });
        editor.click("Use It…");
        QTest::qWait(300);
        QVERIFY(!editor.workspace.project().game() && game.started() == 0);

        onNextDialog([&](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            QTest::keyClick(field, field->text() == game.command() ? Qt::Key_Return : Qt::Key_Escape);
        });
        editor.click("Use It…");
        QTRY_COMPARE_WITH_TIMEOUT(shownTiles(editor, "iron"), 4, patience);
        QVERIFY(!editor.workspace.document().isModified());

        QVERIFY(io::saveProject(game.path("p.landwright"), Project::defaults().with(naming(other)).value()));
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("runs only if you agree"), patience);
        QVERIFY(!editor.workspace.project().game() && game.running() == 0 && other.started() == 0);

        useGame(editor, other.command());
        QTRY_COMPARE_WITH_TIMEOUT(shownTiles(editor, "iron"), 4, patience);
        QVERIFY(editor.workspace.document().open(game.path("p.landwright")));
        QVERIFY(!editor.workspace.project().game() && other.running() == 0);
    }

    void aFailureIsShownUntilTheDesignerMovesOn() {
        const MockGame game;
        Editor editor;
        useGame(editor, game.command("die"));
        editor.workspace.setSeed(3);
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("It said: Error: no river fits"), patience);
        QVERIFY(!app::requestedMaps(editor.workspace.project(), {.kind = "village", .seed = 3}));
        editor.workspace.setSeed(4);
        QTRY_COMPARE_WITH_TIMEOUT(shownTiles(editor, "iron"), 16, patience);
        QVERIFY(!editor.visibleText().contains("no river fits"));
    }

    /// Were the window to wait for the program, these steps would take an hour.
    void aHangLeavesEveryViewLiveAndEndsWithTheWindow() {
        const MockGame game;
        {
            Editor editor;
            QVERIFY(editor.workspace.document().apply(
                "Name", {editToRemember({.command = game.command("hang").toStdString(), .timeout = 3600})}));
            QCoreApplication::processEvents();
            useGame(editor, game.command("hang"));
            QTRY_VERIFY_WITH_TIMEOUT(game.running() >= 2, patience);
            editor.drag("Trees", {200, 300});
            for (const char* view : {"layout", "balance", "survey", "realm", "map"}) {
                QVERIFY(editor.window.showView(view));
                QTest::qWait(50);
            }
            QVERIFY(editor.visibleText().contains("Waiting for the game's generator"));
        }
        QTRY_COMPARE(game.running(), 0);
    }

    void stoppingItUnderAHiddenSurveyIsNoFailure() {
        const MockGame game;
        Editor editor("survey");
        useGame(editor, game.command("hang"));
        QTRY_VERIFY_WITH_TIMEOUT(game.running() >= 2, patience);
        QVERIFY(editor.window.showView("map"));
        editor.choose("Use Landwright's Generator");
        QTRY_VERIFY_WITH_TIMEOUT(editor.isAtRest(), patience);
        QVERIFY(!editor.visibleText().contains("failed"));
        QVERIFY(editor.window.showView("survey"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("100,000 maps"), patience);
    }

    void aSurveyOfAHungProgramCanBeCancelled() {
        const MockGame game;
        const auto program = io::GameProgram::make(
            {.command = game.command("hang").toStdString(), .timeout = 3600}, ".", Project::defaults());
        const auto kind = Project::defaults().withGame(program.value()).kind("village").value();
        Result<void> ran = fail("", "never ran");
        {
            Worker worker;
            worker.start([&](const std::stop_token& stop) {
                ran = attempt([&] {
                    Survey(allMetrics(*kind)).add(*kind->generator(0), {1, 99}, {64, stop});
                });
            });
            QTRY_VERIFY_WITH_TIMEOUT(game.running() >= 2, patience);
        }
        QVERIFY(ran);
        QTRY_COMPARE(game.running(), 0);
    }

    void aFinishedSearchStartsAgainOnTheGamesMaps() {
        const MockGame game;
        Editor editor("survey");
        editor.type("Seeds to survey", "1..20");
        editor.click("Search");
        editor.type("Condition as text", "iron == 36 or meadow > 0");
        const auto& gallery = editor.find<app::MapGallery>("Maps found");
        QTRY_VERIFY_WITH_TIMEOUT(gallery.items().size() > 2, patience);
        useGame(editor, game.command());
        QTRY_VERIFY_WITH_TIMEOUT(gallery.items().size() == 2 && gallery.items()[0].map.seed == 9 &&
                                     gallery.items()[1].map.seed == 19,
                                 patience);
    }

    void surveyPutsTheModelBesideIt() {
        const MockGame game;
        Editor editor("survey");
        editor.type("Seeds to survey", "1..20");
        useGame(editor, game.command());
        const auto histogram = [&editor] {
            const auto charts = editor.window.findChildren<app::ChartView*>();
            return std::get<app::HistogramSpec>((*std::ranges::find_if(charts, &QWidget::isVisible))->spec());
        };
        // The game has no meadow, and the model always some.
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.visibleText().contains("20 maps") && histogram().rows.front().median == 0, patience);
        QVERIFY(histogram().rows.front().before.empty());
        editor.find<QCheckBox>("Beside the model").click();
        QTRY_VERIFY_WITH_TIMEOUT(!histogram().rows.front().before.empty(), patience);
        QCOMPARE(histogram().beforeName, "Landwright's model");
        QCOMPARE(histogram().rows.front().before.front(), 0U);
    }
};

LW_TEST(GameGeneratorWindowTest)

} // namespace lw::test

#include "game_generator_test.moc"
