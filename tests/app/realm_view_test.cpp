#include "app/charts/chart_view.h"
#include "app/ui/map/map_canvas.h"
#include "app/views/realm/plan_canvas.h"
#include "core/base/ids.h"
#include "core/kinds/village/game_generator.h"
#include "core/planner/planner.h"
#include "core/project/entries.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QListWidget>
#include <QTableWidget>
#include <QtTest>

using namespace lw;
using namespace lw::app;
using namespace lw::test;

namespace {

constexpr int planTimeout = 60'000;

/// The Realm view on a project that is small enough to plan in a moment, and is its own baseline.
struct RealmEditor : Editor {
    explicit RealmEditor(std::string_view view = "realm") : Editor("map") {
        const Project small = projectWith(
            {R"(realm.planning.baskets={"only": {"name": "Only", "goods": {"iron": 2, "wine": 1}}})",
             "realm.planning.ration=0", "realm.planning.buildings=10",
             R"(realm.ranks={"a": {"name": "A", "rank": 4}, "b": {"name": "B", "rank": 7}})"});
        workspace.document().replace("Shrink", small);
        workspace.setBaseline(Baseline::Other, small);
        QVERIFY(window.showView(view));
    }

    bool settles() {
        return QTest::qWaitFor(
            [this] {
                return std::ranges::none_of(window.findChildren<QWidget*>(), [](const QWidget* part) {
                    return part->property("busy").toBool();
                });
            },
            planTimeout);
    }

    const PlanDiagram* diagram() { return settles() ? find<PlanCanvas>("Plan").diagram() : nullptr; }

    /// The plan's biomes in alphabetical order, a star after each that is pinned.
    QString held() {
        QStringList biomes;
        if (const PlanDiagram* shown = diagram()) {
            for (const planner::Village& village : shown->plan().villages) {
                biomes += QString::fromStdString(shown->project().village().biomes[village.place.biome].id) +
                          (village.pinned ? "*" : "");
            }
        }
        biomes.sort();
        return biomes.join(' ');
    }
};

/// Gives the model's maps, but those of the mountains without iron.
class MinedOutGame final : public village::GameGenerator {
public:
    village::GameTiles tiles(const village::Rules& rules, const village::Biome& biome,
                             Seed seed) const override {
        const auto model = Project::defaults().kind("village").value()->generator(
            indexOfId(rules.biomes, biome.id, "biome").value());
        village::GameTiles made{model->generate(seed, StageIndex::Last).terrain().cells};
        if (biome.id == "mountains") {
            std::ranges::replace(made.cells, static_cast<Layer::Cell>(*rules.terrains.find("iron")),
                                 static_cast<Layer::Cell>(rules.terrains.ground));
        }
        return made;
    }
    void noteVillageId(const std::string& /*id*/) const override {}
    std::vector<std::string> options() const override { return {}; }
};

} // namespace

class RealmViewTest : public QObject {
    Q_OBJECT

private slots:
    void followsItsInputsWithoutChangingTheProject() {
        RealmEditor editor;
        const Project before = editor.workspace.project();
        editor.type("Rank", "4");
        QCOMPARE(editor.held(), "mountains vinelands");
        editor.type("Buildings a village", "7");
        editor.drag("Loss on the way", {20, 35});
        QCOMPARE(editor.diagram()->plan().villages.front().buildings(), 7);
        QCOMPARE(editor.diagram()->plan().request.loss, 0.35);
        LW_VERIFY_CONTAINS(editor.visibleText(), "A village may have only 7 buildings");
        LW_VERIFY_CONTAINS(editor.visibleText(), "Rests on assumed values");
        QVERIFY(editor.workspace.project() == before);
    }

    void showsWhatAnEditDidToThePlan() {
        RealmEditor editor;
        editor.type("Rank", "4");
        QVERIFY(editor.workspace.document().apply(
            "Weaken", {*Edit::parse("village.biomes.mountains.productivity.iron=0.5")}));
        QCOMPARE(editor.held(), "highlands vinelands");
        LW_VERIFY_CONTAINS(editor.visibleText(), "In: Highlands. Out: Mountains.");
        editor.choose("Undo");
        QCOMPARE(editor.held(), "mountains vinelands");
        QVERIFY(!editor.visibleText().contains("Compared with"));
    }

    void thePlanFollowsTheGamesGenerator() {
        RealmEditor editor;
        editor.type("Rank", "4");
        QCOMPARE(editor.held(), "mountains vinelands");
        editor.workspace.document().useGame(std::make_shared<MinedOutGame>());
        QTRY_COMPARE_WITH_TIMEOUT(editor.held(), "highlands vinelands", planTimeout);
        QCOMPARE(editor.workspace.baseline().game(), editor.workspace.project().game());
        editor.workspace.document().useGame(nullptr);
        QTRY_COMPARE_WITH_TIMEOUT(editor.held(), "mountains vinelands", planTimeout);
        QVERIFY(!editor.workspace.baseline().game());
    }

    void theStudyFollowsTheGamesGenerator() {
        RealmEditor editor;
        editor.click("Biomes worth holding");
        QVERIFY(editor.settles());
        LW_VERIFY_CONTAINS(editor.visibleText(), "Always required: Mountains");
        editor.workspace.document().useGame(std::make_shared<MinedOutGame>());
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("Always required: ") &&
                                     !editor.visibleText().contains("Always required: Mountains"),
                                 planTimeout);
    }

    void strengthFollowsTheGamesGenerator() {
        RealmEditor editor("balance");
        const auto mountains = [&window = editor.window] {
            for (const auto* chart : window.findChildren<ChartView*>()) {
                const auto* spec = std::get_if<DivergingSpec>(&chart->spec());
                if (chart->isVisible() && spec != nullptr && spec->heading.title == "Biome strength") {
                    return spec->rows[3].bars.front().value;
                }
            }
            return std::optional<double>();
        };
        QTRY_VERIFY_WITH_TIMEOUT(mountains(), planTimeout);
        const double before = *mountains();
        editor.workspace.document().useGame(std::make_shared<MinedOutGame>());
        QTRY_VERIFY_WITH_TIMEOUT(mountains().value_or(before) < before - 5, planTimeout);
    }

    void pinsFollowRenamesAndRemovals() {
        RealmEditor editor;
        editor.type("Rank", "1");
        const QString first = editor.held();
        QTest::mouseClick(editor.find<PlanCanvas>("Plan").viewport(), Qt::LeftButton, {},
                          editor.diagram()->pinButtonOf(0).center());
        QCOMPARE(editor.held(), first + '*');
        Document& document = editor.workspace.document();
        QVERIFY(document.apply("Rename", *renameEntry(document.project(), EntryKind::Biome,
                                                      first.toStdString(), {"home", "Home"})));
        QCOMPARE(editor.held(), "home*");
        QVERIFY(document.apply("Remove", removeEntry(document.project(), EntryKind::Biome, "home")->edits));
        QVERIFY(!editor.held().isEmpty() && !editor.held().contains('*'));
    }

    void editsABasketAndNamesAnImpossibleGood() {
        RealmEditor editor;
        editor.click("Edit baskets");
        QAbstractItemModel& model = *editor.find<QTableView>("Baskets").model();
        const auto gold =
            static_cast<int>(*indexOfId(editor.workspace.project().village().goods, "gold", "good"));
        QVERIFY(model.setData(model.index(gold, 0), "3"));
        QCOMPARE(editor.held(), "");
        QCOMPARE(editor.find<PlanCanvas>("Plan").accessibleDescription(),
                 "Gold can't be delivered: no building makes it.");
        editor.choose("Undo");
        QVERIFY(editor.diagram() != nullptr);
    }

    void saysOnceThatEveryBasketIsEmpty() {
        RealmEditor editor;
        const Project empty =
            *editor.workspace.project().with({*Edit::parse("realm.planning.baskets.only.goods={}")});
        editor.workspace.document().replace("Empty", empty);
        editor.workspace.setBaseline(Baseline::Other, empty);
        QCOMPARE(editor.held(), "");
        LW_VERIFY_CONTAINS(editor.find<PlanCanvas>("Plan").accessibleDescription(), "Every basket is empty");
        QVERIFY(!editor.visibleText().contains("impossible"));
        editor.click("Biomes worth holding");
        QCOMPARE(editor.visibleText().count("Every basket is empty"), 1);
        QVERIFY(!editor.visibleText().contains("Never worth holding"));
    }

    void listsRunnersUpAndFoldsTrickles() {
        RealmEditor editor;
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("Runners-up"), planTimeout);
        const planner::Planner planner(Project::defaults());
        const PlanDiagram diagram(Project::defaults(),
                                  *planner.plan(planner::defaultRequest(Project::defaults(), 4)));
        QCOMPARE(diagram.trickles().size(), 1U);
        QCOMPARE(Project::defaults().village().goods[diagram.trickles().front().good].id, "hops");
    }

    void picksASiteOnAWorldAndOpensIt() {
        RealmEditor editor;
        editor.click("Pick sites");
        auto& canvas = editor.find<MapCanvas>("World to pick sites on");
        QCoreApplication::processEvents();
        const Marker settlement = *std::ranges::find(canvas.map()->markers, "site", &Marker::type);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.centreOf(settlement.tile));
        const auto& villages = editor.diagram()->plan().villages;
        const auto picked = std::ranges::find_if(villages, &planner::Village::pinned);
        QVERIFY(picked != villages.end() && picked->place.seed == settlement.seed);
        QTest::mouseDClick(editor.find<PlanCanvas>("Plan").viewport(), Qt::LeftButton, {},
                           editor.diagram()->cardOf(picked - villages.begin()).center());
        QCOMPARE(editor.workspace.map().map().variant, settlement.biome);
        QCOMPARE(editor.workspace.seed(), settlement.seed);
    }

    void cancelLeavesThePlanSoFarWithItsGap() {
        Editor editor("realm");
        editor.type("Rank", "28");
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("Still searching, with a gap"), planTimeout);
        editor.click("Cancel the planning");
        QTRY_VERIFY_WITH_TIMEOUT(editor.visibleText().contains("Cancelled, with a gap"), planTimeout);
        QVERIFY(editor.find<PlanCanvas>("Plan").diagram() != nullptr);
    }

    void chartsTheStudyAndOpensACase() {
        RealmEditor editor;
        editor.click("Biomes worth holding");
        QVERIFY(editor.settles());
        LW_VERIFY_CONTAINS(editor.visibleText(), "Always required: Mountains and Vinelands.");
        const auto held = std::get<BarChartSpec>(editor.find<ChartView>("Chart: How often").spec());
        QCOMPARE(held.series.front().bars[0].value, 0);
        QCOMPARE(held.series.front().bars[3].value, 100);
        auto& cases = editor.find<QTableWidget>("Best plans");
        cases.setCurrentCell(1, 0);
        QTest::keyClick(&cases, Qt::Key_Return);
        QCOMPARE(editor.diagram()->plan().request.rank, 7);
    }

    void theBalanceViewListsTheNotes() {
        RealmEditor editor("balance");
        const auto& list = editor.find<QListWidget>("Findings");
        QTRY_COMPARE_WITH_TIMEOUT(
            list.findItems("Note: Plains is never worth holding", Qt::MatchStartsWith).size(), 1,
            planTimeout);
    }
};

LW_TEST(RealmViewTest)
#include "realm_view_test.moc"
