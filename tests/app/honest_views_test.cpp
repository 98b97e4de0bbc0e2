#include "app/charts/balance_charts.h"
#include "app/charts/chart_view.h"
#include "app/ui/background.h"
#include "app/ui/table/table_model.h"
#include "app/views/balance/findings_panel.h"
#include "core/base/ids.h"
#include "tests/app/editor.h"
#include "tests/support/projects.h"
#include "tests/support/registry.h"

#include <QtTest>
#include <QtWidgets>

using namespace lw;
using namespace lw::test;

namespace {

/// Makes 9 iron in the time that an Iron Mine makes 3, but only where there is pitch.
Project withDeepMine() {
    return projectWith({R"(village.buildings.deep_mine={"name": "Deep Mine", "output": "iron", "amount": 9,
        "cycle_seconds": 140, "inputs": {}, "boost": null, "gains_from_meadow": false, "width": 2, "height": 2,
        "site": {"count": ["pitch"], "within": 0, "at_least": 1}})"});
}

Project withPaintedCamp() {
    return projectWith(
        {R"(village.layouts.camp={"name": "Camp", "biome": "plains", "seed": "1", "buildings": [],
                                                 "paint": ["3~"]})"});
}

} // namespace

class HonestViewsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void openingWarnsOfASlip() {
        const QString file = folder_.filePath("slip.landwright");
        putFile(file, projectWith({R"(village.buildings.iron_mine.site={"count": ["iron"], "at_lest": 1})"})
                          .text()
                          .c_str());
        Editor editor;
        for (int load = 0; load < 2; ++load) {
            editor.window.openFile(file);
            LW_VERIFY_CONTAINS(editor.visibleText(), "iron_mine.site.at_lest: unknown key");
            editor.click("Dismiss the notice");
            QVERIFY(!editor.visibleText().contains("at_lest"));
        }
    }

    void aFailingGuardIsAmongTheFindingsOfEveryKind() {
        Editor editor("balance");
        editor.workspace.document().replace("Edit",
                                            projectWith({"village.biomes.mountains.productivity.iron=2"}));
        for (const char* kind : {"village", "classic"}) {
            QVERIFY(editor.workspace.setKind(kind));
            QTest::qWait(50);
            const QListWidget& list =
                *editor.window.findChild<app::FindingsPanel*>()->findChild<QListWidget*>();
            // Villages have two findings besides.
            QTRY_COMPARE(list.count() > 1, kind == std::string("village"));
            QTRY_VERIFY(list.isVisible() &&
                        list.item(0)->text().startsWith("Error: The guard \"Mountain mines"));
        }
    }

    void everyChartTakesTheBestMakerInEachBiome() {
        const Project project = withDeepMine();
        const village::Rules& rules = project.village();
        for (const auto& [id, expected] :
             {std::pair{"plains", 3 * 0.5 * 3600 / 143}, {"fenland", 9 * 0.6 * 3600 / 143}}) {
            const std::size_t biome = indexOfId(rules.biomes, id, "biome").value();
            const app::ChartSubject iron{indexOfId(rules.goods, "iron", "good").value(), {biome}};
            const auto bars = [](const app::ChartSpec& spec) {
                return std::get<app::BarChartSpec>(spec).series.front().bars;
            };
            QCOMPARE(*bars(app::goodAcrossBiomesChart(rules, iron))[biome].value, expected);
            QCOMPARE(*bars(app::allGoodsChart(rules, iron))[iron.good].value, expected);
            QCOMPARE(*bars(app::factorsChart(rules, iron)).back().value, expected);
            QCOMPARE(*std::get<app::SeriesChartSpec>(app::haulChart(rules, iron)).series.front().values[2],
                     expected);
        }
    }

    void selectingTheSecondMakerChartsIt() {
        Editor editor("balance");
        editor.workspace.document().replace("Edit", withDeepMine());
        editor.click("Buildings");
        auto& sheet = editor.find<QTableView>("Buildings");
        const auto subtitle = [&] {
            return app::headingOf(editor.find("Upper chart").parent()->findChild<app::ChartView*>()->spec())
                .subtitle;
        };
        for (const auto& [id, name] : {std::pair{"deep_mine", "Deep Mine,"}, {"iron_mine", "Iron Mine,"}}) {
            sheet.setCurrentIndex(static_cast<app::TableModel*>(sheet.model())
                                      ->indexOf(JsonPath("village.buildings") / id / "amount"));
            QTRY_VERIFY2(subtitle().startsWith(name), qPrintable(subtitle()));
        }
    }

    void exportingOffersTheMapsPaint() {
        Editor editor;
        editor.workspace.document().replace("Edit", withPaintedCamp());
        const QString file = folder_.filePath("map.csv");
        onNextDialog([&](QDialog& dialog) {
            LW_VERIFY_CONTAINS(qobject_cast<QMessageBox*>(&dialog)->text(), "\"Camp\" has 3 painted tiles");
            chooseFileInNextDialog(file);
            static_cast<QMessageBox&>(dialog).defaultButton()->click();
        });
        editor.choose("CSV");
        QVERIFY(contentsOf(file).startsWith("water,water,water,"));

        onNextDialog([&](QDialog& dialog) {
            editor.click("Include its paint");
            editor.click("Copy Command");
            dialog.reject();
        });
        editor.choose("Export Figure");
        QVERIFY(QApplication::clipboard()->text().contains(QRegularExpression("--layout.camp")));
    }

    void aJobThatThrowsShowsAnError() {
        Editor editor;
        app::Background background;
        const QSignalSpy failed(&background, &app::Background::failed);
        background.start([](const auto&, const auto&) { throw std::runtime_error("out of luck"); });
        QTRY_VERIFY(editor.visibleText().contains("out of luck"));
        QCOMPARE(failed.count(), 1);

        bool shown = false;
        background.start([&](const auto&, const auto& post) { post([&] { shown = true; }); });
        QTRY_VERIFY(shown);
    }
};

LW_TEST(HonestViewsTest)
#include "honest_views_test.moc"
