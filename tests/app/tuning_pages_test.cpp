#include "app/charts/chart_view.h"
#include "app/publish/figure_recipe.h"
#include "app/ui/export/shown_charts.h"
#include "app/ui/table/table_model.h"
#include "core/project/options.h"
#include "core/project/values.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

namespace lw::test {

class TuningPagesTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    /// Empty until the chart with that title is in sight.
    static app::DivergingSpec chartIn(const Editor& editor, const QString& title) {
        for (const auto* chart : editor.window.findChildren<app::ChartView*>()) {
            const auto* spec = std::get_if<app::DivergingSpec>(&chart->spec());
            if (chart->isVisible() && spec != nullptr && spec->heading.title == title) {
                return *spec;
            }
        }
        return {};
    }

    static std::optional<app::DivergingBar> fenlandIn(const Editor& editor) {
        const app::DivergingSpec spec = chartIn(editor, "Biome strength");
        return spec.rows.empty() ? std::nullopt : std::optional(spec.rows[5].bars.front());
    }

    static app::TableModel& tableIn(Editor& editor) {
        return static_cast<app::TableModel&>(*editor.find<QTableView>("Production multipliers").model());
    }

    static void propose(Editor& editor, const QString& goal) {
        editor.click("Tune");
        editor.find<QComboBox>("Kind of goal").setCurrentIndex(1);
        editor.type("Goal", goal);
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("The goal is"), patience);
    }

private slots:
    void strengthFollowsAnEdit() {
        Editor editor("balance");
        QTRY_VERIFY_WITH_TIMEOUT(fenlandIn(editor), patience);
        const double before = *fenlandIn(editor)->value;
        QCOMPARE(chartIn(editor, "Biome strength").rows[5].parts.front().what.name, "Pitch");
        QTRY_COMPARE_WITH_TIMEOUT(
            editor.find<QListWidget>("Findings").findItems("Fenland is too strong", Qt::MatchContains).size(),
            1, patience);
        editor.workspace.document().replace("Edit",
                                            projectWith({"village.biomes.fenland.productivity.pitch=1.4"}));
        QTRY_COMPARE_WITH_TIMEOUT(fenlandIn(editor)->before, before, patience);
        QVERIFY(*fenlandIn(editor)->value < before - 5);
    }

    void aTornadoLeadsToCellsAndComesBackFromItsPicture() {
        Editor editor("balance");
        editor.click("Sensitivity");
        editor.type("Figure to explain", "rate(iron_mine, mountains)");
        QTRY_COMPARE_WITH_TIMEOUT(chartIn(editor, "What moves rate(iron_mine, mountains)").rows.size(), 4,
                                  patience);
        LW_VERIFY_CONTAINS(editor.visibleText(), "Set \"Production: haul seconds per tile\" first");
        const auto figure =
            app::figuresInSight(editor.window, &editor.find("Figure to explain")).front().make({});
        const io::Recipe recipe = *io::Recipe::parse(figure->recipe);
        QCOMPARE(app::shellCommand(recipe.words()), "sensitivity 'rate(iron_mine, mountains)'");
        QCOMPARE(
            app::requestIn(recipe, editor.workspace.project()).as<planner::SensitivityRequest>()->expression,
            "rate(iron_mine, mountains)");

        const QTableView& sheet = editor.find<QTableView>("Production multipliers");
        const app::TableModel& model = tableIn(editor);
        emit editor.find<app::ChartView>("Chart: What moves").picked(2);
        QCOMPARE(model.cellAt(sheet.currentIndex()).path.text(), "village.buildings.iron_mine.cycle_seconds");
        emit editor.find<app::ChartView>("Chart: What moves").picked(3);
        editor.type("Setting of that value", "2");
        QCOMPARE(editor.workspace.project().village().production.haulSecondsPerTile, 2);
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("No assumed value moves it"), patience);

        editor.type("Figure to explain", "rate(iron_mine, hills)");
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("unknown biome"), patience);
    }

    void aProposalIsPreviewedAndTakenAsOneStep() {
        Editor editor("balance");
        propose(editor, "rate(pitch, fenland) <= 110 and rate(iron, mountains) <= 120");
        const app::TableModel& model = tableIn(editor);
        const QModelIndex cell = model.indexOf(JsonPath("village.biomes.fenland.productivity.pitch"));
        QCOMPARE(cell.data().toString(), "2 → 1.55");
        QTRY_VERIFY_WITH_TIMEOUT(fenlandIn(editor) && fenlandIn(editor)->before, patience);
        QVERIFY(!editor.workspace.document().isModified());
        editor.click("Take");
        QCOMPARE(cell.data().toString(), "1.55");
        QCOMPARE(evaluateValue(editor.workspace.project(), "multiplier(iron, mountains)")->number, 1.55);
        editor.workspace.document().undoStack().undo();
        QVERIFY(editor.workspace.project() == Project::defaults());
    }

    void aProposalCanBeKeptAsAnOption() {
        Editor editor("balance");
        propose(editor, "rate(iron, mountains) <= 120");
        editor.click("Keep as option");
        const Project& whole = editor.workspace.document().wholeProject();
        QCOMPARE(evaluateValue(whole, "multiplier(iron, mountains)")->number, 1.9);
        QCOMPARE(evaluateValue(*withOption(whole, optionsOf(whole).at(0).id), "multiplier(iron, mountains)")
                     ->number,
                 1.55);
    }

    void anEditDropsTheProposal() {
        Editor editor("balance");
        propose(editor, "rate(iron, mountains) >= 200");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Mountain mines stay under 150");
        editor.workspace.document().replace("Edit",
                                            projectWith({"village.biomes.plains.productivity.iron=0.6"}));
        QVERIFY(!editor.visibleText().contains("Preview: "));
        QCOMPARE(
            tableIn(editor).indexOf(JsonPath("village.biomes.mountains.productivity.iron")).data().toString(),
            "1.9");
    }

    void tuningCanBeCancelled() {
        Editor editor("balance");
        editor.click("Tune");
        editor.click("Find the smallest change");
        editor.click("Cancel the tuning");
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("The search was cancelled"), patience);
        QVERIFY(!editor.workspace.document().isModified());
    }

    void thePagesFitASmallLaptop() {
        Editor editor("balance");
        propose(editor, "rate(iron, mountains) <= 120");
        editor.click("Sensitivity");
        QVERIFY(editor.find("Cancel the sensitivity").isVisible());
        const QSize least = editor.window.findChild<QWidget*>("balance view")->minimumSizeHint();
        QVERIFY2(least.width() <= 1093 && least.height() <= 560,
                 qPrintable(QString("%1x%2").arg(least.width()).arg(least.height())));
    }

    void fairPricesCanBecomeTheWorth() {
        Editor editor("balance");
        editor.click("Prices");
        editor.click("Use as worth");
        const Project& project = editor.workspace.project();
        QVERIFY(!project.isAssumed(JsonPath("village.goods.swords.worth")));
        QVERIFY(std::abs(evaluateValue(project, "price(swords) / village.goods.swords.worth")->number - 1) <
                0.005);
        editor.click("Margins");
        QTRY_COMPARE_WITH_TIMEOUT(editor.find<QTableWidget>("Margins of the recipes").rowCount(), 20,
                                  patience);
    }
};

LW_TEST(TuningPagesTest)

} // namespace lw::test

#include "tuning_pages_test.moc"
