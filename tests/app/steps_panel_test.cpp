#include "app/kinds/village/steps/step_list.h"
#include "app/ui/widgets/segments.h"
#include "core/base/ids.h"
#include "core/project/checks.h"
#include "core/project/entries.h"
#include "core/project/step_presets.h"
#include "core/project/templates.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>
#include <QToolButton>
#include <nlohmann/json.hpp>

namespace lw::test {

class StepsPanelTest : public QObject {
    Q_OBJECT

    static app::StepList& listOf(Editor& editor) { return editor.find<app::StepList>("Steps, in"); }

    static void clickStep(Editor& editor, const QString& name, int x = 90) {
        app::StepList& list = listOf(editor);
        const QRect row = list.visualItemRect(list.findItems(name, Qt::MatchExactly).at(0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {x, row.center().y()});
        QApplication::processEvents();
    }

    static void open(Editor& editor, const char* biome, const QString& step) {
        QVERIFY(editor.workspace.setVariant(biome));
        editor.click("Steps of the generator");
        clickStep(editor, step);
    }

    static void chooseAllBiomes(Editor& editor) {
        editor.find<app::Segments>("Biomes of a step").findChildren<QAbstractButton*>().at(1)->click();
    }

    static const village::Step& stepIn(const Editor& editor, const char* biome, const char* step) {
        return *findById(findById(editor.workspace.project().village().biomes, biome)->steps, step);
    }

    static int tilesOf(const Editor& editor, const char* terrain) {
        const Layer& layer = editor.workspace.map().map().terrain();
        return tileCounts(layer)[indexOfId(layer.classes, terrain, "terrain").value()];
    }

    static std::string orderOf(const Editor& editor) {
        return join(idsOf(editor.workspace.project().village().steps), " ");
    }

private slots:
    void aDragChangesThisBiomeAloneAndIsOneStep() {
        Editor editor;
        open(editor, "mountains", "Iron");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Iron: changes in Mountains only");
        editor.drag("Step: Radius", {2, 3});
        QCOMPARE(stepIn(editor, "mountains", "iron").whole(village::Setting::Radius), 4);
        QCOMPARE(stepIn(editor, "plains", "iron").whole(village::Setting::Radius), 2);
        QCOMPARE(editor.workspace.document().undoStack().count(), 1);

        editor.click("Reset Step: Radius");
        QVERIFY(editor.workspace.project() == Project::defaults());
    }

    void aChangeForAllBiomesKeepsTheConstantsPath() {
        Editor editor;
        open(editor, "mountains", "Iron");
        chooseAllBiomes(editor);
        editor.type("Step: Radius value", "3");
        QCOMPARE(editor.workspace.project().numberAt(JsonPath("village.generator.iron_radius")), 3);
        QCOMPARE(stepIn(editor, "plains", "iron").whole(village::Setting::Radius), 3);
    }

    void allBiomesShowsAndEditsTheSharedRule() {
        Editor editor;
        editor.workspace.document().replace(
            "Set up",
            projectWith(
                {R"(village.steps.iron.where={"count": ["water"], "at_most": 0})",
                 R"(village.biomes.plains.steps.iron.where={"centre": {"from": 20, "within": 21}})"}));
        open(editor, "plains", "Iron");
        chooseAllBiomes(editor);
        editor.click("Edit rule");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Plains, which has its own rule");
        editor.click("Reachable");
        const SiteRule shared = stepIn(editor, "fenland", "iron").where.value();
        QVERIFY(shared.uses(SiteRule::Form::Count) && shared.uses(SiteRule::Form::Reachable));
        QVERIFY(!shared.uses(SiteRule::Form::Centre));
    }

    void whatKnowsTerrainsByPositionFollowsARemoval() {
        Editor editor("layout");
        editor.workspace.document().replace("Set up", frontierProject());
        editor.click("Edit site rules");
        const QPointer<QDialog> rules = editor.window.findChild<QDialog*>("site-rules");
        const Map before = editor.workspace.map().map();
        QVERIFY(editor.workspace.document().apply(
            "Remove", removeEntry(frontierProject(), EntryKind::Terrain, "snow")->edits));
        QVERIFY(rules == nullptr || !rules->isVisible());
        QCOMPARE(changedTiles(before, editor.workspace.map().map()).size(), 0);
    }

    void theHeatMapComparesWithTheSavedProjectAfterATerrainIsAdded() {
        Editor editor("survey");
        editor.type("Seeds to survey", "1..100");
        editor.click("Heat map");
        QVERIFY(editor.workspace.document().apply("Add", addStep(Project::defaults(), {"patches"})->edits));
        QTRY_VERIFY(editor.find<QComboBox>("Terrain").findText("Scrub") > 0);
        editor.find<QComboBox>("Terrain").setCurrentText("Grass");
        const auto isSavedSide = [](const QWidget* widget) {
            return widget->isVisible() && widget->accessibleName().contains("saved");
        };
        QTRY_VERIFY(std::ranges::any_of(editor.window.findChildren<QWidget*>(), isSavedSide));
    }

    void aPathLeadsToDepositsAndNotToWater() {
        const AddedStep path = addStep(frontierProject(), {"path"}).value();
        const std::string targets =
            frontierProject().with(path.edits)->find(JsonPath("village.steps") / path.id / "to")->dump();
        QVERIFY2(targets.find("clay") != std::string::npos && targets.find("water") == std::string::npos,
                 targets.c_str());
    }

    void aStepIsSwitchedOffMovedAndDuplicated() {
        Editor editor;
        open(editor, "riverlands", "Water");
        QVERIFY(tilesOf(editor, "water") > 0);
        clickStep(editor, "Water", 12);
        QCOMPARE(tilesOf(editor, "water"), 0);
        QVERIFY(stepIn(editor, "fenland", "water").enabled);

        editor.click("Run the step later");
        QCOMPARE(orderOf(editor), "meadow trees stone water iron pitch starters");
        QVERIFY(listOf(editor).model()->moveRow({}, 0, {}, 2));
        QTRY_COMPARE(orderOf(editor), "trees meadow stone water iron pitch starters");

        onNextDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor.choose("Duplicate Water");
        QCOMPARE(orderOf(editor), "trees meadow stone water water_copy iron pitch starters");
        QCOMPARE(listOf(editor).currentItem()->text(), "Water copy");
    }

    void aPresetBringsItsTerrainAndAnotherCanTakeItsPlace() {
        Editor editor;
        editor.click("Steps of the generator");
        editor.choose("A deposit");
        // Two whole discs of radius 2.
        QCOMPARE(tilesOf(editor, "clay"), 26);
        QVERIFY(!stepIn(editor, "fenland", "clay").enabled);

        emit editor.find<QPushButton>("Paints").menu()->aboutToShow();
        editor.choose("Ore");
        QCOMPARE(tilesOf(editor, "clay"), 0);
        QCOMPARE(tilesOf(editor, "ore"), 26);
        editor.workspace.document().undoStack().setIndex(0);
        QVERIFY(editor.workspace.project() == Project::defaults());
    }

    void choosingAStepCountsWhatEachClauseRemoves() {
        Editor editor;
        editor.workspace.document().replace(
            "Set up", projectWith({R"(village.steps.iron.where={"centre": {"from": 10, "within": 18}})"}));
        open(editor, "plains", "Iron");
        const auto& funnel = editor.find<QTableWidget>("Funnel");
        // The ring is a square of 37 tiles less one of 19, and a whole clump needs room too.
        QCOMPARE(funnel.rowCount(), 3);
        QCOMPARE(funnel.item(1, 2)->text(), "1,008");
        QCOMPARE(editor.workspace.look().overlay, "step.iron");

        editor.click("Put out the light");
        QVERIFY(!editor.workspace.litPlaceable());
        QVERIFY(editor.find<QLineEdit>("Step: Radius value").isVisible());
    }

    void theLegendAndTheStagesFollowTheProject() {
        Editor editor;
        editor.workspace.document().replace("Set up", frontierProject());
        QVERIFY(editor.workspace.setVariant("desert"));
        const QString legend = editor.find("Legend").accessibleDescription();
        QVERIFY2(legend.contains("Palms") && !legend.contains("Snow"), qPrintable(legend));
        QCOMPARE(editor.find<app::Segments>("Stage").findChildren<QAbstractButton*>().size(),
                 std::ssize(frontierProject().village().stages));
    }

    void aReadyMadeCheckOfReachIsMendedByAPath() {
        Editor editor("survey");
        editor.workspace.document().replace(
            "Set up", projectWith({R"(checks={"new": {"name": "New", "kind": "village", "biome": "wildwood",
            "where": "grass > 0", "share": 0.9, "seeds": "1..50"}})"}));
        editor.click("Checks");
        QMenu* ready = editor.find<QToolButton>("Ready-made").menu();
        emit ready->aboutToShow();
        const QList<QAction*> terrains = ready->actions().at(1)->menu()->actions();
        (*std::ranges::find(terrains, "Stone", &QAction::text))->trigger();
        const SeedCheck test = std::get<SeedCheck>(editor.workspace.project().checks().front().test);
        QCOMPARE(test.where, "stone > 0 and cut_off.stone == 0");
        QCOMPARE(test.share, 1);

        QTRY_VERIFY(editor.visibleText().contains("1 check, 1 failing"));
        QCoreApplication::sendPostedEvents();
        editor.click("Add a path");
        QTRY_VERIFY(editor.visibleText().contains("1 check, none failing"));
    }

    void theStepsStayTogetherWhileNoneIsChosen() {
        Editor editor;
        open(editor, "plains", "Iron");
        const auto top = [&] { return listOf(editor).y(); };
        const int chosen = top();
        listOf(editor).clearSelection();
        QTest::qWait(50);
        QCOMPARE(top(), chosen);
    }

    void aFailingCheckLeadsToItsStepsRule() {
        Editor editor("survey");
        editor.workspace.document().replace(
            "Set up", projectWith({R"(checks={"ring": {"name": "Ring", "kind": "village",
            "biome": "*", "where": "distance.iron >= 2 or iron == 0", "share": 1, "seeds": "1..50"}})"}));
        editor.click("Checks");
        QTRY_VERIFY(editor.visibleText().contains("1 check, 1 failing"));
        QTRY_VERIFY(editor.visibleText().contains("\n350 maps"));
        // A button that has just been added is shown by an event.
        QCoreApplication::sendPostedEvents();
        editor.click("Edit the rule of Iron");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Where Iron may go, in all biomes");
        QCOMPARE(listOf(editor).currentItem()->text(), "Iron");

        editor.click("From centre");
        const Project& project = editor.workspace.project();
        QVERIFY(runCheck(project, project.checks().front(), {}).passed);
    }
};

LW_TEST(StepsPanelTest)

} // namespace lw::test

#include "steps_panel_test.moc"
